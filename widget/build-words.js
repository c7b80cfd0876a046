/** Makes the rest of the project follow from the files in `src/words/catalogues`, so that a language is one file. */
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";

const FOLDER = "src/words/catalogues";
const NOTICE = "/** The build writes this from the files in `catalogues`. */";

const tags = (await readdir(FOLDER)).map((file) => file.replace(/\.json$/, "")).sort();

/** The two modules that list the languages. They are apart, so that a script can know the tags and carry no phrases. */
function listings() {
  const nameOf = (tag) => tag.replaceAll("-", "");
  const imports = tags.map(
    (tag) => `import ${nameOf(tag)} from "./catalogues/${tag}.json" with { type: "json" };`,
  );
  const entries = tags.map((tag) => (tag === nameOf(tag) ? `  ${tag},` : `  "${tag}": ${nameOf(tag)},`));
  return {
    "src/words/tags.ts": [
      NOTICE,
      "export const LANGUAGES = [",
      ...tags.map((tag) => `  "${tag}",`),
      "] as const;",
      "",
    ],
    "src/words/catalogues.ts": [
      NOTICE,
      ...imports,
      'import type { Language } from "./languages.js";',
      'import type { Catalogue } from "./words.js";',
      "",
      "export const CATALOGUES: Record<Language, Catalogue> = {",
      ...entries,
      "};",
      "",
    ],
  };
}

/** Brings those modules up to date, and writes each catalogue as a static file in `folder`. */
export async function buildWords(folder) {
  for (const [file, lines] of Object.entries(listings())) {
    const code = lines.join("\n");
    // `wrangler dev` builds again whenever a file is written.
    if (code !== (await readFile(file, "utf8"))) await writeFile(file, code);
  }
  await mkdir(folder, { recursive: true });
  for (const tag of tags) await writeFile(`${folder}/${tag}.json`, await readFile(`${FOLDER}/${tag}.json`));
}

/** For esbuild: leaves out of a script the phrases whose keys do not fit `keys`, and those of other `languages`. */
export function onlyPhrases({ keys = /./, languages = tags }) {
  return {
    name: "only-phrases",
    setup(bundler) {
      bundler.onLoad({ filter: /catalogues.[\w-]+\.json$/ }, async ({ path }) => {
        if (!languages.includes(basename(path, ".json"))) return { contents: "{}", loader: "json" };
        const phrases = Object.entries(JSON.parse(await readFile(path, "utf8")));
        const kept = Object.fromEntries(phrases.filter(([key]) => keys.test(key)));
        return { contents: JSON.stringify(kept), loader: "json" };
      });
    },
  };
}
