/** Requests to `/table`, `/review` and `/deal`, whose seeded deals are a stored format; and looser input. */
import { call, get, post } from "./requests.js";

const ENDINGS = ["", "&last=wins", "&last=loses"];

const POSITIONS = [
  ...["", "&piles=21", "&piles=4&target=30&limit=2", "&takes=2,3&target=22"].map(
    (rest) => `game=count${rest}`,
  ),
  ...["10", "4,0,7", "9&takes=2", "1000000000000"].map((piles) => `game=kayles&piles=${piles}`),
  ...["2,3,4,1", "0,5", "1,1,1"].map((piles) => `game=staircase&piles=${piles}`),
];

/** Each game's fields, a start, and a record from there. Together they have every kind of move. */
const GAMES = [
  ["game=beans", "9", "2-2-3-1-1"],
  ["game=nim", "2,1,3", "p1t1-p3t3-p1t1-p2t1"],
  ["game=merge", "4,2,1,3", "p2t1-p1t1-p1t1m3-p2t1-p4t3-p3t3"],
  ["game=subtraction&takes=1,3,4", "16", "3-4-3-4-1"],
  ["game=wythoff", "3,5", "p1t1-p2t4-p1t1-p1t1b"],
  ["game=fibonacci", "13", "2-1-2-3"],
  ["game=count", "11", "2-2-2-3-1"],
  ["game=kayles", "6,2", "p1t2a1-p3t1a2-p1t1-p2t1-p3t1-p3t1-p2t1"],
  ["game=staircase", "2,1", "p2t1-p1t2-p1t1"],
];

const DEALS = [
  "seed=0",
  "verdict=any&count=5&seed=7",
  "verdict=loss&count=3&most=500&last=loses&seed=4294967295",
];

const ACCEPTED = [
  "/move?game=kayles&piles=7&play.take=2&play.at=3&lang=zh",
  "/move?game=抢三十&target=30&play[take]=2&level=50%25&lang=zh_CN.UTF-8",
  "/move?game=staircase&piles[]=2&piles[]=3&play.pile=1&play.take=2&utm_source=x",
  ...["3-4-5", "{1,3,4}", "1e9", "10^9", "1_000"].map((piles) => `/move?game=nim&piles=${piles}&last=misere`),
  ...["2-5", "squares", "cubes", "primes", "powers-of-2"].map(
    (takes) => `/table?game=subtraction&piles=30&takes=${takes}&values=1`,
  ),
  "/table?game=kayles&piles=12&values=true",
  "/review?piles=9",
  "/review?game=count&positions=2,4,7",
  "/review?piles=9&moves=2,3&lang=en",
  "/review?piles=9&moves[0][take]=2&moves[1][take]=3",
  "/deal?game=nim&pileCount=6&seed=1",
];

const REFUSED = [
  "/move?piles=10-20",
  "/move?piles=9&play.take=4&lang=zh",
  "/move?game=count&piles=22",
  "/move?game=kayles&piles=4&play.take=2&play.at=3",
  "/table?game=nim&piles=1,2,3",
  "/review?piles=9&moves=2-7",
  "/review?piles=9&moves=x",
  "/deal?game=merge&pileCount=3&verdict=loss&seed=1",
  "/deal?piles=5",
];

export const REQUESTS = [
  ...POSITIONS.flatMap((query) => ENDINGS.map((last) => get(`/move?${query}${last}`))),
  ...POSITIONS.map((query) => get(`/analysis?${query}`)),
  ...GAMES.flatMap(([game, piles, moves]) => [
    ...ENDINGS.slice(1).flatMap((last) => [
      get(`/table?${game}&piles=${piles.split(",", 2)}${last}`),
      get(`/review?${game}&piles=${piles}&moves=${moves}${last}`),
    ]),
    ...DEALS.map((options) => get(`/deal?${game}&${options}`)),
  ]),
  ...[...ACCEPTED, ...REFUSED].map(get),
  post("JSON", "/table", '{"game":"wythoff","piles":[4,5]}'),
  post("a list of moves", "/review", '{"game":"nim","piles":[1,2],"moves":[{"pile":1,"take":1}]}'),
  post("JSON", "/deal", '{"game":"merge","count":2,"seed":3}'),
  post("the new games", "/batch", '[{"game":"count"},{"game":"kayles","piles":5,"lang":"en"}]'),
  ...["/table", "/review", "/deal"].map((path) => call("OPTIONS", path)),
  ...["/lesson.js", "/lesson.standalone.js", "/engine.js", "/learn", "/learn/beans", "/learn/merge"].map(
    (path) => call("HEAD", path),
  ),
  ...["/learn/zh/beans", "/learn/zh/merge"].map((path) => call("HEAD", path)),
];
