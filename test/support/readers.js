/** Every hand-written reader of a set-up or of pasted text, and long runs of each kind of character to give them. */
import { orFault } from "../../src/core/fault.js";
import { attributesOf } from "../../src/setup/attribute-table.js";
import { chooseLang, tidy } from "../../src/setup/attributes.js";
import { ELEMENTS, SHOWN } from "../../src/setup/elements.js";
import { readLink } from "../../src/setup/link.js";
import { readResults } from "../../src/setup/results.js";
import { findAll } from "../../widget/pages/marks/find.js";
import { Markbook } from "../../widget/pages/marks/markbook.js";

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
  "…",
  "=\n",
  "> ",
  "pupil=3D",
  "<a >https:",
  "[https:",
  "<https:",
  "https://",
  "https://a?",
  "https://urldefense.",
  "show%3D",
  "%25",
  "OZQUIZ",
];

/** A run alone, and with something before or after it that makes a reader turn back. */
export function runsOf(length) {
  return KINDS.flatMap((kind) => {
    const run = kind.repeat(length / kind.length);
    return [run, `5${run}x`, `(${run}`, `a${run}!`];
  });
}

const START = { game: "beans", piles: [20], limit: 3, last: "loses" };
const RESULT_LINK = "https://a.example/embed?show=quiz&deals=5/6&results=first:1:0-0-0";

function mark(text) {
  const book = new Markbook();
  for (const finding of findAll(text)) book.add(finding);
  return book;
}

/** By name, a function that reads one text. */
export const READERS = {
  "a link": (text) => readLink(text),
  "a link's last list": (text) => readLink(`piles=${text}`),
  "a link's last value": (text) => readLink(`seed=${text}`),
  "a quiz's results": (text) => orFault(() => readResults(text, [START])),
  "a paste on /marks": mark,
  "a result link on /marks": (text) => mark(`${RESULT_LINK}${text}first:1:0-0-0`),
  lang: (text) => chooseLang([text]),
  piles: (text) => orFault(() => ELEMENTS.game.read(tidy({ piles: text }))),
};

// The quiz comes first, since it alone always reads the attributes of a deal.
for (const name of ["quiz", ...SHOWN]) {
  for (const key of attributesOf(name)) {
    const game = { takes: "subtraction", target: "count" }[key];
    READERS[key] ??= (text) => orFault(() => ELEMENTS[name].read(tidy({ game, [key]: text })));
  }
}
