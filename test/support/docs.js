import { readFileSync } from "node:fs";

/** The code block of a page whose first line is a comment with this file name. */
export function example(page, name) {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```\w+\n(.*?)^```/gms)].map((match) => match[1]);
  const block = blocks.find((code) => code.split("\n")[0].endsWith(` ${name}`));
  if (!block) throw new Error(`${page} has no example named ${name}.`);
  return block;
}
