/** Holds one file's imports to the table. */
import { posix } from "node:path";
import { LAYERS, NOT_FOR_THE_WIDGET } from "./table.js";

/** The ways to import, as Biome formats them. A type counts too: it ties two layers together just as well. */
const IMPORTS = [
  /^(?:import|export) (?<names>[\w\s{},*$]+) from "(?<specifier>.+)"/gm,
  /^@?import "(?<specifier>.+)"/gm,
  /\bimport\(\s*"(?<specifier>.+?)"/g,
];
/** Only one that follows white space, so that the `//` of an address is not taken for one. */
const COMMENT = /(?<=^|\s)(\/\/.*|\/\*[\s\S]*?\*\/)/g;

function layerOf(file) {
  const [name, , allowed] = LAYERS.find(([, pattern]) => new RegExp(`^${pattern}`).test(file)) ?? [];
  return { name, allowed };
}

/** TypeScript calls a source file by the name of what it compiles to. */
const resolve = (file, specifier) =>
  posix
    .join(posix.dirname(file), specifier)
    .replace(/jsx\.js$/, "jsx.d.ts")
    .replace(/\.js$/, ".ts");

/** A sentence for each import in `code` that `file` may not have. */
export function findFaults(file, code) {
  const { name, allowed } = layerOf(file);
  if (!name) return [`${file} is in no layer.`];
  const bare = code.replace(COMMENT, "");
  const imports = IMPORTS.flatMap((pattern) => [...bare.matchAll(pattern)].map((match) => match.groups));
  return imports.flatMap(({ specifier, names = "" }) => {
    const isOurs = specifier.startsWith(".");
    const target = isOurs ? resolve(file, specifier) : specifier;
    const layer = isOurs ? layerOf(target).name : "libraries";
    if (layer !== name && !allowed.includes(layer) && !allowed.includes(target))
      return [`${file} imports ${target}, but ${name} may not import ${layer ?? "what is in no layer"}.`];
    const reserved = names.split(/\W+/).filter((each) => NOT_FOR_THE_WIDGET.includes(each));
    if (!file.startsWith("widget/") || !target.startsWith("src/")) return [];
    return reserved.map((each) => `${file} imports ${each}, but only src/setup reads a set-up.`);
  });
}
