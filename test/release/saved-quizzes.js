/**
 * Pages whose address keeps a quiz in progress. The label in that address depends on the quiz's set-up, so these
 * are as many kinds of set-up as a teacher can write. Each is a path on the service, or the markup of an author's page.
 */
const QUERIES = [
  "",
  "seed=7",
  "seed=0&count=2",
  "seed=4294967295&count=20&game=nim",
  ...["beans", "nim", "merge", "subtraction", "wythoff", "fibonacci", "count", "kayles", "staircase"].map(
    (game) => `game=${game}&seed=11&count=3`,
  ),
  "game=merge&last=loses&count=3",
  "game=nim&pile-count=4&most=9&seed=5",
  "game=nim&board=grid&seed=5",
  "game=wythoff&board=grid&most=12",
  "game=count&target=30&limit=2&seed=5",
  "game=fibonacci&limit=2&seed=5",
  "game=kayles&takes=1,2,3&seed=5",
  "game=subtraction&takes=squares&seed=5",
  "game=subtraction&takes=2-5&most=30&seed=5",
  // The same rules can be typed in many ways, and some are labelled as they were typed.
  "limit=3&seed=5",
  "limit=４&last=Normal&seed=５&count=３",
  "limit=1e1&most=4e1&seed=5",
  "game=抢三十&target=3.0e1&limit=2.0&seed=5",
  "game=ＮＩＭ&last=misere&pile-count=２&seed=5",
  "game=subtraction&takes=4，1，3&seed=5",
  "game=subtraction&takes={1, 3, 4}&seed=5",
  "game=subtraction&takes=Powers-of-2&seed=5",
  "game=subtraction&takes=1&takes=4&seed=5",
  "game=nim&target=_blank&piles=9,9&seed=5",
  "game=nim&seed=5&controls=hint&lang=en&theme=dark&piece=coin&heading=Class 3&rule=none",
  "deals=14/9",
  "game=nim&deals=3,4,5/7,7&seed=3&count=9&most=5",
  "game=nim&deals=３ ４ ５ / 7、7 /&last=loses",
  "game=nim&board=grid&deals=3,5/7,7",
  "game=subtraction&takes=primes&deals=20/31",
  "game=fibonacci&deals=13/20",
  "game=count&target=30&deals=0/7",
  "game=kayles&deals=7/4,5",
];

/** With other elements, a quiz follows the game, and gets the defaults that suit them. */
const WITH_OTHERS = [
  "show=game,quiz",
  "show=game,quiz&game=subtraction&takes=cubes&piles=30&seed=5",
  "show=game,quiz&game=wythoff&board=grid&last=loses&count=3&seed=5",
  "show=game,quiz&game=nim&piles=random&pile-count=2&most=6&seed=5",
  "show=game,table,quiz&game=nim&piles=random&seed=5",
  "show=table,quiz&game=merge&seed=5",
  "show=learner,quiz&seed=5",
  "show=setup,quiz&limit=4&deals=11/12",
];

const LESSONS = ["/learn/merge", "/learn/zh/merge"];

const MARKUP = [
  '<beanstone-quiz limit=" 4 " last="" seed="5" id="mine"></beanstone-quiz>',
  '<beanstone-quiz game="nim" seed="1"></beanstone-quiz><beanstone-quiz game="nim" seed="2"></beanstone-quiz>',
  '<beanstone-game id="a" game="count" target="３０"></beanstone-game><beanstone-quiz for="a" game="nim" most="20"></beanstone-quiz>',
];

/** Left in the middle of the second game. */
export const UNDER_WAY = [
  ...QUERIES.map((query) => `/embed?show=quiz&${query}`),
  ...WITH_OTHERS.map((query) => `/embed?${query}`),
  ...LESSONS,
  ...MARKUP,
];

/** Left on the results, with a name typed. */
export const FINISHED = ["/embed?show=quiz&game=nim&count=3", "/embed?show=quiz&deals=9/14/21"];

export const isMarkup = (page) => page.startsWith("<");

export const ownPage = (markup, service) =>
  `<!doctype html><html lang="en" data-beanstone-address>${markup}<script src="${service}/lesson.js"></script>`;
