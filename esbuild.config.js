/** Builds `dist`: the static assets in `dist/public`, and the package's code beside them. */
import { cp, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { minify } from "terser";

/** Imports a style sheet as its bundled, minified text. */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    });
  },
};

/**
 * Property names that can be shortened. None may be public, looked up by a string, used on a built-in object,
 * or part of `Service`, which one script may hand to an element that another has defined.
 */
const INTERNAL = `
  piece opening fields choices pileCount pairing allows amount offer rule ending games other props
  players turns mover humanTurns rewind sleep settings task hasBegun winnable draft setup render proceed
  newGame swapSides begin setLevel choose toggleWhy review reply setUp deal slip failure redraw
  showGame showMessage levels takeNothing fewer more playOn letComputerStart letYouStart notAllowed
  moved won stuck winningMove noWinningMove noSlip failed wrong oneOf wholes onlyIn tooMany noMove
  isWaiting opponent now open selector children first retry undo hint turn left draw theme configure
  pause confirm emit wait run service`;

const browser = { bundle: true, target: ["es2022", "safari16.4"], logLevel: "warning" };

/** A script for any page. It comes out as ASCII, which reads the same whatever the page's encoding. */
async function buildWidget(entry, file) {
  const entryPoints = [`widget/entries/${entry}.ts`];
  const { outputFiles } = await build({
    ...browser,
    entryPoints,
    plugins: [cssAsText],
    minify: true,
    write: false,
  });
  const { code } = await minify(outputFiles[0].text, {
    ecma: 2022,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true },
    mangle: {
      properties: { builtins: true, regex: new RegExp(`^(${INTERNAL.trim().replace(/\s+/g, "|")})$`) },
    },
    format: { ascii_only: true },
  });
  await writeFile(`dist/public/${file}`, code);
}

await rm("dist/widget/bundle", { recursive: true, force: true });
await cp("widget/pages/static", "dist/public", { recursive: true });
await Promise.all([
  buildWidget("widget", "widget.js"),
  buildWidget("standalone", "widget.standalone.js"),
  build({
    ...browser,
    entryPoints: ["widget/pages/home.ts", "widget/pages/home.css", "widget/pages/embed.ts"],
    minify: true,
    outdir: "dist/public",
  }),
  build({
    ...browser,
    entryPoints: { index: "widget/entries/package.ts" },
    plugins: [cssAsText],
    format: "esm",
    splitting: true,
    outdir: "dist/widget/bundle",
  }),

  cp("widget/jsx.d.ts", "dist/widget/jsx.d.ts"),
]);
