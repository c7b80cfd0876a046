/** Copies the built assets into a site's own, or upgrades an earlier copy. It checks everything before it writes. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { MANIFEST, type Manifest } from "./manifest.js";
import { headerRules, isScript, redirectRules } from "./rules.js";

export interface Installation {
  /** The package's `dist/public`. */
  source: string;
  /** The root of the site's assets. */
  site: string;
  /** It begins and ends with a slash. */
  prefix: string;
  withPages: boolean;
}

/** Cloudflare passes over any more than this in `_headers`. */
const MOST_HEADER_RULES = 100;
const FILES_NAMED = 5;

export function install({ source, site, prefix, withPages }: Installation): Manifest {
  const target = join(site, prefix);
  const files = filesIn(source).filter((file) => (withPages ? !file.startsWith("_") : isScript(file)));
  const present = filesIn(target);
  const copiedBefore = readManifest(target)?.files ?? [];
  const sitesOwn = present.filter((file) => !copiedBefore.includes(file));
  refuseClashes(target, sitesOwn, files);
  const headers = withBlock(join(site, "_headers"), prefix, headerRules(files, prefix));
  const redirects = withBlock(join(site, "_redirects"), prefix, withPages ? redirectRules(prefix) : "");
  refuseTooManyRules(headers);

  for (const file of present.filter((each) => copiedBefore.includes(each))) remove(target, file);
  // The manifest comes first, so that a run which is cut short can be run again.
  const manifest = { pages: withPages, files };
  mkdirSync(target, { recursive: true });
  writeFileSync(join(target, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
  for (const file of files) cpSync(join(source, withPages ? file : withoutPages(file)), join(target, file));
  writeRules(join(site, "_headers"), headers);
  writeRules(join(site, "_redirects"), redirects);
  return manifest;
}

/** Every file under a folder, by its path from there with forward slashes. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/** A result's link from `lesson.js` leads to `/embed`. One from the standalone script leads to the page that made it. */
function withoutPages(file: string): string {
  return file === "lesson.js" ? "lesson.standalone.js" : file;
}

function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) return undefined;
  try {
    const { pages, files } = JSON.parse(readFileSync(path, "utf8"));
    return { pages, files: [...files] };
  } catch {
    throw new Error(
      `${path} is not as this command wrote it. Restore it, or delete Beanstone's files there.`,
    );
  }
}

/** The rules for a folder such as `docs` hold for all that is in it, so no file of the site's may be there. */
function refuseClashes(folder: string, sitesOwn: string[], ours: string[]): void {
  const topOf = (file: string): string => file.replace(/\/.*/, "/");
  const taken = new Set(ours.map(topOf));
  const clashes = sitesOwn.filter((file) => taken.has(topOf(file)));
  if (clashes.length === 0) return;
  const named = clashes.slice(0, FILES_NAMED).join(", ") + (clashes.length > FILES_NAMED ? ", …" : "");
  throw new Error(
    `${folder} has files of the site's own that would get Beanstone's headers or be overwritten: ${named}. Choose another prefix or, if they are a copy of Beanstone made by hand, delete that copy.`,
  );
}

function refuseTooManyRules(headers: string): void {
  const count = headers.match(/^\s*(\/|https:\/\/)/gm)?.length ?? 0;
  if (count <= MOST_HEADER_RULES) return;
  throw new Error(
    `_headers would have ${count} rules, and Cloudflare reads only ${MOST_HEADER_RULES}. Remove some of the site's own, or use --scripts-only.`,
  );
}

/**
 * A file's text with these rules. A later rule has the last word, so at first they go to the end. After that they
 * keep their place, and what the owner has put below them still counts.
 */
function withBlock(path: string, prefix: string, rules: string): string {
  const begin = `# Beanstone at ${prefix} begins. \`npx beanstone assets\` rewrites these lines.`;
  const end = `# Beanstone at ${prefix} ends.`;
  const lines = existsSync(path) ? readFileSync(path, "utf8").split(/(?<=\n)/) : [];
  const [first, last] = [begin, end].map((mark) => lines.findIndex((line) => line.trim() === mark));
  if (first > last || (first < 0 && last >= 0))
    throw new Error(`${path} has lost a line that marks Beanstone's rules. Delete what is left of them.`);
  const block = rules && `${begin}\n${rules}${end}\n`;
  if (first >= 0) return [...lines.slice(0, first), block, ...lines.slice(last + 1)].join("");
  const own = lines.join("");
  const needsBreak = block && own && !own.endsWith("\n");
  return own + (needsBreak ? "\n" : "") + block;
}

function writeRules(path: string, text: string): void {
  if (text || existsSync(path)) writeFileSync(path, text);
}

/** Removes a file, and the folders that this leaves empty. */
function remove(folder: string, file: string): void {
  rmSync(join(folder, file));
  for (let parent = dirname(file); parent !== "."; parent = dirname(parent)) {
    if (readdirSync(join(folder, parent)).length > 0) return;
    rmdirSync(join(folder, parent));
  }
}
