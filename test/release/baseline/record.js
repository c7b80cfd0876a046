/**
 * Writes down what a release does: `node test/release/baseline/record.js <its dist folder>`. Build that folder
 * from the release's own commit, with `npm run build:all`: a recording that follows the code pins nothing.
 */
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Miniflare } from "miniflare";
import { IN_THE_PACKAGE, OVER_HTTP, REQUESTS } from "./asked.js";
import { promised } from "./promised.js";

const folder = "test/release/recorded";
const dist = resolve(process.argv[2]);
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

await miniflare.dispose();
