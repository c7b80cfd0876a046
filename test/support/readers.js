/** Every hand-written reader of a set-up's text, and long runs of each kind of character to give them. */

const KINDS = [
  ...'5a .,;-~/:%&=#?[("\\_^+\n，、。！到明（\u200b\u200d🍎',
  "5,",
  " -",
  "1.",
  ".明",
  "5明",
  "amp;",
  "&amp;",
  "&#0",
  "p1",
  "%2",
];

/** A run alone, and with something before or after it that makes a reader turn back. */
export function runsOf(length) {
  return KINDS.flatMap((kind) => {
    const run = kind.repeat(length / kind.length);
    return [run, `5${run}x`, `(${run}`, `a${run}!`];
  });
}

/** By name, a function that reads one text. `source` loads a module of `src`, built or not. */
export async function readersFrom(source) {
  const { attempt } = await source("core/fault");
  const { chooseLang, tidy } = await source("setup/attributes");
  const { attributesOf, ELEMENTS, SHOWN } = await source("setup/elements");
  const { readLink } = await source("setup/link");
  const { readResults } = await source("setup/results");
  const start = { game: "beans", piles: [20], limit: 3, last: "loses" };
  const readers = {
    "a link": (text) => readLink(text),
    "a link's last list": (text) => readLink(`piles=${text}`),
    "a link's last value": (text) => readLink(`seed=${text}`),
    "a quiz's results": (text) => attempt(() => readResults(text, [start])),
    lang: (text) => chooseLang([text]),
  };
  // The quiz comes first, since it alone always reads the attributes of a deal.
  for (const name of ["quiz", ...SHOWN]) {
    for (const key of attributesOf(name)) {
      const game = { takes: "subtraction", target: "count" }[key];
      readers[key] ??= (text) => attempt(() => ELEMENTS[name].read(tidy({ game, [key]: text })));
    }
  }
  // The quiz ignores piles.
  readers.piles = (text) => attempt(() => ELEMENTS.game.read(tidy({ piles: text })));
  return readers;
}
