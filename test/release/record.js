/**
 * Writes down what a release does: `node test/release/record.js <its name> <its dist folder>`. Build that folder
 * from the release's own commit, with `npm run build:worker`: a recording that follows the code pins nothing.
 */
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Miniflare } from "miniflare";
import { promised } from "./promised.js";
import { recordQuizzes } from "./record-quizzes.js";
import { RELEASES } from "./releases.js";

const { REQUESTS, OVER_HTTP, IN_THE_PACKAGE, scripts, quizzes } = RELEASES[process.argv[2]];
const folder = `test/release/recorded/${process.argv[2]}`;
const dist = resolve(process.argv[3]);
const engine = await import(pathToFileURL(join(dist, "src/index.js")));
const miniflare = new Miniflare({
  cf: false,
  modules: true,
  modulesRoot: dist,
  compatibilityDate: "2026-04-26",
  scriptPath: join(dist, "worker/worker.js"),
  assets: { directory: join(dist, "public"), routerConfig: { has_user_worker: true } },
});
const { origin } = await miniflare.ready;
mkdirSync(folder, { recursive: true });

/** One entry a line, so that a change shows as one. */
function save(file, entries) {
  const lines = entries.map(([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`);
  writeFileSync(join(folder, file), `{\n${lines.join(",\n")}\n}\n`);
}

async function largest(most, accepts) {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    [low, high] = (await accepts(middle)) ? [middle, high] : [low, middle - 1];
  }
  return low;
}

async function serviceAccepts(route, request) {
  const init = { method: "POST", body: JSON.stringify(request), headers: { connection: "close" } };
  const response = await fetch(`${origin}/${route}`, init);
  await response.arrayBuffer();
  return response.ok;
}

function engineAccepts(name, request) {
  try {
    return Boolean(engine[name](request));
  } catch {
    return false;
  }
}

const replies = [];
for (const [name, path, init] of REQUESTS)
  replies.push([name, await promised(await fetch(origin + path, init))]);
save("replies.json", replies);

const sizes = [];
for (const [families, accepts] of [
  [OVER_HTTP, serviceAccepts],
  [IN_THE_PACKAGE, engineAccepts],
]) {
  for (const [name, [route, most, make]] of Object.entries(families)) {
    sizes.push([name, await largest(most, (n) => accepts(route, make(n)))]);
  }
}
save("largest.json", sizes);

if (quizzes) save("quizzes.json", await recordQuizzes(origin, quizzes));

for (const file of scripts) copyFileSync(join(dist, "public", file), join(folder, file));
await miniflare.dispose();
