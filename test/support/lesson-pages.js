/** The lessons as a reader meets them: each section's words, and the element that stands beside them. */
import { readFileSync } from "node:fs";

export const LESSON_NAMES = ["beans", "merge", "machine"];

const textOf = (html) =>
  html
    .replace(/<br>|<\/t[dh]>/g, " ; ")
    .replace(/<.*?>/g, "")
    .replaceAll("&nbsp;", " ")
    .replaceAll("&lt;", "<");

/** Headings, paragraphs, list items and the rows of a table. The pages have each on a line of its own. */
const linesOf = (html) =>
  html
    .split("\n")
    .map((line) => textOf(line).trim())
    .filter(Boolean);

function partOf(html) {
  const [, tag, written = ""] = html.match(/<beanstone-(\w+)(.*?)>/) ?? [];
  const attributes = Object.fromEntries(
    [...written.matchAll(/([\w-]+)="(.*?)"/g)].map((pair) => pair.slice(1)),
  );
  const lines = linesOf(html);
  return { heading: lines[0], lines, text: lines.join("\n"), tag, attributes };
}

/** A lesson's parts in order: its sections, and last the teacher's notes. */
export function readLesson(name, lang) {
  const html = readFileSync(`widget/pages/static/learn/${lang === "zh" ? "zh/" : ""}${name}.html`, "utf8");
  return html.match(/<section>.*?<\/section>|<details [^>]*id="teacher">.*?<\/details>/gs).map(partOf);
}
