/** A result link, and what chats, mail and exports do to one. */
import { writeSitting } from "../../src/setup/sitting.js";

/** A finished sitting's link. `sitting` has at least `quiz`, `pupil` and `attempts`. */
export function codeLink({ attempts, ...sitting }) {
  const helped = attempts.map((attempt) => ({ help: { hint: 0, why: 0, undo: 0 }, ...attempt }));
  const code = writeSitting({ id: 1, stage: "finished", ...sitting, attempts: helped });
  return `https://games.example.com/embed?result=${code}`;
}

export const wrap = (text, width, joint) => text.match(new RegExp(`.{1,${width}}`, "gs")).join(joint);
const hex = (character) => character.charCodeAt(0).toString(16).toUpperCase();
const safeLink = (link) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`;

/** What may stand between two parts of a long line. */
export const JOINTS = [
  "\n",
  "\r\n",
  " ",
  "\n> > ",
  "=\r\n",
  "<wbr>",
  "<br>&gt; ",
  "\\n",
  "\u200b",
  "%0D%0A",
  "&#8203;",
];

/** Each takes a link, and gives a message with it inside. */
export const WRAPPINGS = {
  "a line of its own": (link) => `10:32 Ann\n${link}\n10:33 Bo\nOK`,
  "a Chinese sentence": (link) => `老师，我做完了：${link}。请查收，谢谢！`,
  "words that run on": (link) => `作业${link}3班THANKS`,
  "no scheme": (link) => link.replace(/^https?:\/\//, ""),
  "no link": (link) => link.split("=").pop(),
  Markdown: (link) => `**[my result](${link})**`,
  JSON: (link) => JSON.stringify({ text: `Hi\n${link}\nBye` }).replaceAll("/", "\\/"),
  "a CSV": (link) => `2027/01/05,Ann,${link},5,YES`,
  HTML: (link) =>
    `<p>Done!<br><a href="${link.replace(/[=+&]/g, (mark) => `&#x${hex(mark)};`)}">here</a></p>`,
  "wrapped lines": (link) => `${wrap(link, 72, "\r\n")}\r\n2 of them were hard`,
  "lines that were joined by spaces": (link) => wrap(link, 72, " "),
  "a quoted reply": (link) => `> > ${wrap(link, 48, "\n> > ")}\n> Thanks`,
  "quoted-printable mail": (link) => wrap(link.replaceAll("=", "=3D"), 75, "=\r\n"),
  "a wrapped redirect": (link) => wrap(safeLink(link), 72, "\n"),
  "two redirects": (link) => `https://link.zhihu.com/?target=${encodeURIComponent(safeLink(link))}`,
  "Google's redirect": (link) =>
    `https://www.google.com/url?q=${link.replace(/[=&#]/g, encodeURIComponent)}&sa=D`,
  "Proofpoint 2": (link) =>
    `https://urldefense.proofpoint.com/v2/url?u=${link.replace(/[^a-z\d./]/gi, (mark) => `-${hex(mark)}`).replaceAll("/", "_")}&d=Dw&e=`,
  "Proofpoint 3": (link) => `https://urldefense.com/v3/__${link.replace("#", "*")}__;Iw!!Ab1-c!Xy_z$`,
};
