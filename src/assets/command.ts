/** `npx beanstone assets`: reads the arguments, and says what was done. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { install } from "./install.js";

const USAGE = `Usage: npx beanstone assets FOLDER [--prefix /games] [--scripts-only]

Copies Beanstone's scripts and pages into FOLDER, the root of your site's assets, and adds their rules to its
_headers and _redirects. Run it again to upgrade them.

  --prefix        where your Worker mounts Beanstone; by default, at the root
  --scripts-only  leave out the pages`;

const BINDING_NOTE = `The service learns that the pages are left out through the assets' binding, so wrangler.toml needs:
  [assets]
  binding = "ASSETS"`;

/** `games`, `/games` and `/games/` are the same. */
function readPrefix(typed: string): string {
  const names = typed.split("/").filter((name) => name !== "");
  if (names.every((name) => /^[\p{L}\p{N}][\p{L}\p{N}._-]*$/u.test(name)))
    return ["", ...names, ""].join("/");
  throw new Error(`--prefix must be a path such as /games, or just games, not "${typed}".`);
}

function run(): string {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      prefix: { type: "string", default: "/" },
      "scripts-only": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return USAGE;
  const [command, site, ...others] = positionals;
  if (command !== "assets" || !site || others.length > 0) throw new Error(USAGE);

  const source = fileURLToPath(new URL("../public", import.meta.url));
  const prefix = readPrefix(values.prefix);
  const { files, pages } = install({ source, site, prefix, withPages: !values["scripts-only"] });
  const done = `Copied ${files.length} files into ${join(site, prefix)}, with their rules in ${join(site, "_headers")}.`;
  return pages ? done : `${done}\n${BINDING_NOTE}`;
}

try {
  console.log(run());
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
