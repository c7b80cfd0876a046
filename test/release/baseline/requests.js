/** Requests to `/move`, `/analysis` and `/batch`. Each is `[name, path, fetch options]`. */

const POSITIONS = {
  beans: ["0", "1", "10", "21", "5,6", "0,7,9&limit=5", "100&limit=200", "9007199254740991&limit=1000000"],
  nim: ["0,0", "1,1,1", "3,4,5", "1,2,3", "1,1,9", "4503599627370495,4503599627370496"],
  merge: ["1,1,1", "3,5,8", "2,6,5", "1,5,4", "4,0,4", "2,3,5,9", "1000000000,7,300"],
  subtraction: [
    "1&takes=2,3",
    "4&takes=4,1,3,3",
    "7&takes=1,3,4",
    "9,12&takes=2,5",
    "1000000000000&takes=2,4,7",
  ],
  wythoff: ["0,0", "2,2", "3,5", "7,10", "0,9", "1000000000000,1618033988749"],
  fibonacci: ["1", "13", "20", "20&limit=1", "12&limit=50", "8944394323791463"],
};

const ACCEPTED = [
  "piles=20",
  "piles=20&level=random&seed=0",
  "piles=20&level=0.25&seed=4294967295",
  ...["easy", "medium", "hard", "+Perfect", "0", "1"].map((level) => `piles=9&level=${level}`),
  "piles=10&play.take=3",
  "piles=1&play.take=1",
  "game=nim&piles=3,4,7&play.pile=2&play.take=2&play.mergeInto=",
  "game=merge&piles=3,5,8&play.pile=2&play.take=6&play.mergeInto=0",
  "game=wythoff&piles=7,10&play.take=3&play.both=true",
  "game=wythoff&piles=7,10&play.pile=1&play.take=3&play.both=false",
  "game=fibonacci&piles=20&play.take=2",
  "game=subtraction&piles=9&takes=1&takes=3&play.take=3",
  ...[
    "3+4+5",
    "3,+4,+5,",
    "3;4;5",
    "[3,4,5]",
    "3，4，5",
    "3、4、5",
    "3；4；5",
    "３　４　５",
    "3.0%094.00%0A5",
  ].map((piles) => `game=nim&piles=${piles}`),
  "piles=5,100",
  "game=nim&piles=3&Piles=4&piles=5&_=1&_=2&",
  "+GAME+=+Ｎｉｍ&piles=3&last=Loses&limit=&takes=&level&seed=",
];

const REFUSED = [
  "",
  ...["3.5", "-1", "12abc", "0x10", "true", "9007199254740993", "3,,5", "1,000", "1.000", "3%A3%AC4"].map(
    (piles) => `piles=${piles}`,
  ),
  "piles=4503599627370496,4503599627370496",
  "piles=3,4&piles=5",
  "piles=9&limit=2&limit=2",
  "piles=9&limt=3",
  "piles=9&limit=0",
  "piles=9&last=draws",
  "piles=9&game=chess",
  "piles=9&game=nim&limit=3",
  "piles=9&takes=3",
  "piles=9&game=subtraction",
  "piles=9&game=subtraction&takes=1,0",
  "piles=9&game=wythoff",
  "piles=9,9&game=fibonacci",
  "piles=9&level=1.1",
  "piles=9&seed=4294967296",
  "piles=9&play.pile=0",
  "piles=9&play.take=1&play.tkae=2",
  "piles=9&play.take=4",
  "piles=9,9&play.take=1",
  "piles=9&play.pile=1&play.take=1",
  "piles=0&play.take=1",
  "piles=9&play.take=1&play.both=true",
  "game=subtraction&piles=9&takes=2,5&play.take=3",
  "game=merge&piles=3,0&play.pile=0&play.take=1&play.mergeInto=1",
  "game=wythoff&piles=5,2&play.take=3&play.both=true",
  "game=subtraction&piles=999999999999&takes=1,99999999999",
  "game=chess&piles=x&level=y",
];

const NIM = '{"game":"nim","piles":[3,4,5],"seed":1}';
const FORM = "application/x-www-form-urlencoded";
const BODIES = {
  JSON: [NIM, "application/json"],
  "JSON called a form": [NIM, FORM],
  "JSON with no type": [Buffer.from(NIM)],
  "JSON with a byte-order mark": [`\ufeff${NIM}\r\n`, "application/json"],
  "JSON in UTF-16LE": [Buffer.from(`\ufeff${NIM}`, "utf16le"), "application/json"],
  "JSON in UTF-16BE": [Buffer.from(`\ufeff${NIM}`, "utf16le").swap16(), "application/json"],
  "JSON with nulls and strings": ['{"piles":["3"," ４ ",5.0],"limit":null,"play":null,"last":" ","_":1}'],
  "JSON with a move": ['{"game":"nim","piles":"3 4 6","play":{"Pile":"2","take":1,"both":false}}'],
  "JSON with a dotted move": ['{"piles":6,"play.take":1}'],
  "a form": ["game=nim&piles=3%2C4%2C5\n", FORM],
  "a form called JSON": ["game=nim&piles=3&piles=4&piles=5", "application/json"],
  "JSON cut short": ['{"piles":3'],
  "a bare word": ["piles"],
  "bytes that are no text": [Buffer.from([0x7b, 0xc3, 0x28])],
  "JSON null": ["null"],
  "a null pile": ['{"piles":[3,null]}'],
  "a move that is a list": ['{"piles":9,"play":[2]}'],
};

const BATCHES = {
  "no requests": [],
  "every game": Object.keys(POSITIONS).map((game) => ({
    game,
    piles: game === "fibonacci" ? 9 : [4, 9],
    ...(game === "subtraction" && { takes: [1, 3, 4] }),
  })),
  "bad items among good": [{ piles: -1 }, { piles: 6, seed: 3 }, 7, { piles: 2, play: { take: 3 } }],
  "an object": { piles: 1 },
};

export const get = (path) => [`GET ${path}`, path];
export const call = (method, path) => [`${method} ${path}`, path, { method }];
export const post = (name, path, body, type) => [
  `POST ${path}: ${name}`,
  path,
  { method: "POST", body, headers: type && { "content-type": type } },
];

const positions = Object.entries(POSITIONS).flatMap(([game, list]) =>
  list.flatMap((rest) =>
    ["", "&last=wins", "&last=loses"].map((last) => `game=${game}&piles=${rest}${last}`),
  ),
);

export const REQUESTS = [
  ...positions.map((query) => get(`/move?${query}`)),
  ...positions.filter((query) => query.includes("last")).map((query) => get(`/analysis?${query}`)),
  ...[...ACCEPTED, ...REFUSED].map((query) => get(`/move?${query}`)),
  ...["lang=zh", "lang=zh-CN", "lang=zh_Hans_CN", "lang=en-GB", "seed=1"].map((option) =>
    get(`/analysis/?piles=10&${option}`),
  ),
  ...Object.entries(BODIES).map(([name, [body, type]]) => post(name, "/move", body, type)),
  post("the rest in the query", "/move?seed=1", '{"piles":9}'),
  post("a field in both places", "/move?seed=2", NIM),
  post("no body", "/move?piles=9"),
  post("JSON", "/analysis", '{"game":"merge","piles":[3,5,8],"lang":"zh"}'),
  ...Object.entries(BATCHES).map(([name, batch]) => post(name, "/batch", JSON.stringify(batch))),
  post("a query", "/batch?level=0", "[]"),
  post("a cache buster", "/batch/?_=1", "[]"),
  post("a form", "/batch", "piles=3"),
  get("/nowhere"),
  get("/batch"),
  call("PUT", "/move"),
  call("PURGE", "/analysis/"),
  call("POST", "/openapi.json"),
  call("HEAD", "/openapi.json"),
  call("HEAD", "/move?piles=9&seed=1"),
  ...["/move", "/analysis", "/batch"].map((path) => call("OPTIONS", path)),
  ...["/", "/embed?game=nim", "/widget.js", "/widget.standalone.js"].map((path) => call("HEAD", path)),
];
