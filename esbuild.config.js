/** Builds `dist`: the static assets in `dist/public`, and the package's widget beside them. */
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { buildPages } from "./widget/build-pages.js";
import { buildWords, onlyPhrases } from "./widget/build-words.js";

const { browserslist } = JSON.parse(await readFile("package.json", "utf8"));
const target = ["es2022", ...browserslist.map((browser) => browser.replace(" ", ""))];
const browser = { bundle: true, target, logLevel: "warning" };

/** The phrases that a script carries. */
const OF_THE_TINY_GAME = { keys: /^(card|tiny)\./ };
const OF_THE_GAME = { keys: /^(?!service\.|friend\.)/ };
const OF_THE_SCHOOL = { languages: ["en", "zh"] };

const IMPORT = /@import "(.+)";/g;

/** Imports a style sheet as minified text. Each file is a module, so that one that two sheets import is there once. */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = await readFile(path, "utf8");
      const imports = [...css.matchAll(IMPORT)].map(([, file], i) => `import sheet${i} from "${file}";`);
      const options = { loader: "css", target, minify: true };
      const { code } = await transform(css.replace(IMPORT, ""), options);
      const texts = [...imports.map((_, i) => `sheet${i}`), JSON.stringify(code.trim())];
      return { contents: `${imports.join("")}export default ${texts.join("+")};` };
    });
  },
};

/** A script for any page. It comes out as ASCII, which reads the same whatever the page's encoding. */
async function buildScript(entry, file, { format = "iife", phrases = {} } = {}) {
  const plugins = [cssAsText, onlyPhrases(phrases)];
  const options = { entryPoints: [entry], format, plugins, minify: true, write: false };
  const { outputFiles } = await build({ ...browser, ...options });
  const { code } = await minify(outputFiles[0].text, {
    ecma: 2022,
    module: format === "esm",
    compress: { passes: 2 },
    format: { ascii_only: true },
  });
  await writeFile(`dist/public/${file}`, code);
}

/** Each file directly in `pages` is a page's script or style sheet. */
const pageFiles = (await readdir("widget/pages")).filter((file) => /\.(ts|css)$/.test(file));

/** The App for chats carries every language, since a chat may let it fetch nothing. */
function buildPageFile(file) {
  const plugins = file === "chat.ts" ? [] : [onlyPhrases(OF_THE_SCHOOL)];
  return build({
    ...browser,
    entryPoints: [`widget/pages/${file}`],
    plugins,
    minify: true,
    outdir: "dist/public",
  });
}

// The folder itself stays, because `wrangler dev` is watching it.
await mkdir("dist/public", { recursive: true });
for (const name of await readdir("dist/public"))
  await rm(`dist/public/${name}`, { recursive: true, force: true });
await rm("dist/widget/bundle", { recursive: true, force: true });
await buildPages("dist/public", process.env.BEANSTONE_URL);
await buildWords("dist/public/words");
await Promise.all([
  buildScript("widget/entries/tiny.ts", "tiny.js", { phrases: OF_THE_TINY_GAME }),
  buildScript("widget/entries/widget.ts", "widget.js", { phrases: OF_THE_GAME }),
  buildScript("widget/entries/standalone.ts", "widget.standalone.js"),
  buildScript("widget/entries/lesson.ts", "lesson.js", { phrases: OF_THE_GAME }),
  buildScript("widget/entries/lesson-standalone.ts", "lesson.standalone.js"),
  // The same two for our own pages, which have no use for ten of their languages.
  buildScript("widget/entries/standalone.ts", "ladder.js", { phrases: OF_THE_SCHOOL }),
  buildScript("widget/entries/lesson-standalone.ts", "learn.js", { phrases: OF_THE_SCHOOL }),
  buildScript("widget/entries/worksheet.ts", "worksheet.js"),
  buildScript("src/index.ts", "engine.js", { format: "esm" }),
  ...pageFiles.map(buildPageFile),
  build({
    ...browser,
    entryPoints: { index: "widget/entries/package.ts", lesson: "widget/entries/lesson-package.ts" },
    plugins: [cssAsText],
    format: "esm",
    splitting: true,
    outdir: "dist/widget/bundle",
  }),
  cp("widget/jsx.d.ts", "dist/widget/jsx.d.ts"),
  cp("widget/lesson/jsx.d.ts", "dist/widget/lesson/jsx.d.ts"),
]);

// The package's command. The rules that it gives another site are made here for the root.
await build({
  entryPoints: ["src/assets/*.ts"],
  banner: { js: "#!/usr/bin/env node" },
  outdir: "dist/assets",
});
const { filesIn } = await import("./dist/assets/install.js");
const { headerRules, redirectRules } = await import("./dist/assets/rules.js");
const files = filesIn("dist/public");
await writeFile("dist/public/_headers", headerRules(files, "/"));
await writeFile("dist/public/_redirects", redirectRules("/"));
