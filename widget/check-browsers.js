/**
 * Fails if the files given, or else all that reach a browser, use what one in package.json's `browserslist` lacks,
 * by MDN's data. Syntax is no concern here, as esbuild lowers it.
 */
import { readdirSync, readFileSync } from "node:fs";
import data from "@mdn/browser-compat-data/forLegacyNode";
import * as acorn from "acorn";
import { simple as walk } from "acorn-walk";
import * as csstree from "css-tree";
import { transformSync } from "esbuild";

/** What may be used though a listed browser lacks it. */
const ALLOWED = [
  // Polish, which an old browser may ignore.
  /^(text-wrap|break-after: avoid|scrollbar-|-webkit-|print-color-adjust: |forced-color-adjust|\(forced-colors)/,
  // Old in a grid, where we use them.
  /^align-content: (start|end)/,
  // A chat's words for its frame's limit and for a refused call, and not the DOM's.
  /^(maxHeight|isError)$/,
  // The code looks for these first, and does without.
  /^(adoptedStyleSheets|replaceSync|canShare)$/,
];

const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));
const target = browserslist.map((browser) => browser.replace(" ", ""));

/** Whether one of MDN's support statements says that this version has the feature, as it is and with no flag. */
function isSupported(statement, version) {
  const { version_added: since, version_removed: until = Infinity } = statement;
  if (!since || statement.flags || statement.prefix || statement.alternative_name) return false;
  return Number(since.replace("≤", "")) <= version && version < Number(until);
}

/** The listed browsers that lack a feature. One that MDN does not list passes. */
function lacking(feature) {
  if (!feature?.__compat) return [];
  return browserslist.filter((browser) => {
    const [name, version] = browser.split(" ");
    const statements = [feature.__compat.support[name]].flat();
    return !statements.some((statement) => isSupported(statement, Number(version)));
  });
}

/** Every feature under `tree`, by its name. */
function index(tree, byName = new Map()) {
  for (const [name, feature] of Object.entries(tree).filter(([name]) => name !== "__compat")) {
    byName.set(name, [...(byName.get(name) ?? []), feature]);
    index(feature, byName);
  }
  return byName;
}

const { properties, selectors, types, "at-rules": atRules } = data.css;
const functions = index({ types, properties });
const globals = { ...data.api.Window, ...data.api, ...data.javascript.builtins };
const members = index({ globals, properties });
const UNITS = [
  [/^[dsl]v/, types.length.viewport_percentage_units_dynamic],
  [/^cq/, types.length.container_query_length_units],
];

/** Each thing that a sheet uses outside `@supports` and with no prefixed twin, as `[name, ...the features that it may be]`. */
function usesOfCss(css) {
  const uses = [];
  const nested = (node) => node.block.children.some(({ type }) => type === "Rule" || type === "Raw");
  csstree.walk(csstree.parse(css, { parseCustomProperty: true }), function (node) {
    const { type, name, unit } = node;
    const property = this.declaration?.property;
    if (name === "supports") return csstree.walk.skip;
    if (type === "Declaration" && !css.includes(`-webkit-${node.property}:`))
      uses.push([node.property, properties[node.property]]);
    if (type === "Identifier" && property)
      uses.push([`${property}: ${name}`, properties[property.replace("place-", "align-")]?.[name]]);
    if (type === "Function") uses.push([`${name}()`, ...(functions.get(name) ?? [])]);
    if (type === "Dimension")
      uses.push([unit, UNITS.find(([form]) => form.test(unit))?.[1] ?? types.length[unit]]);
    if (type.startsWith("Pseudo")) uses.push([`:${name}`, selectors[name]]);
    if (type === "Atrule") uses.push([`@${name}`, atRules[name]]);
    if (type === "Feature") uses.push([`(${name})`, atRules.media[name]]);
    if (type === "Rule" && nested(node)) uses.push(["nesting", selectors.nesting]);
  });
  return uses;
}

/** The names of the project's own fields and methods. */
const own = new Set();

/** With no types to go by, a member passes if anything of its name is old enough, or is ours. */
function usesOfScript(code) {
  const uses = [];
  const libraries = new Set();
  const define = ({ key }) => own.add(key.name);
  walk(acorn.parse(code, { ecmaVersion: 2022, sourceType: "module" }), {
    ImportNamespaceSpecifier: ({ local }) => libraries.add(local.name),
    AssignmentExpression: ({ left }) => own.add(left.property?.name),
    Property: define,
    PropertyDefinition: define,
    MethodDefinition: define,
    Identifier: ({ name }) => uses.push([`global ${name}`, globals[name]]),
    MemberExpression({ object, property: { name }, computed }) {
      const parent = /^[A-Z]../.test(object.name) && globals[object.name];
      if (parent) uses.push([`${object.name}.${name}`, parent[`${name}_static`] ?? parent[name]]);
      else if (!computed && !libraries.has(object.name)) uses.push([name, ...(members.get(name) ?? [])]);
    },
  });
  return uses;
}

function usesOf(file) {
  const isCss = file.endsWith(".css");
  // Minified, a script's only long names are those of globals and members.
  const options = isCss ? { loader: "css" } : { loader: "ts", format: "esm", minify: true };
  const { code } = transformSync(readFileSync(file, "utf8"), { ...options, target });
  return (isCss ? usesOfCss(code) : usesOfScript(code)).map((use) => [file, ...use]);
}

const sources = ["src", "widget"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /(?<!\.d)\.(ts|css)$/.test(file) && !/^src.(http|mcp|worker)/.test(file));
const given = process.argv.slice(2);

const faults = (given.length > 0 ? given : sources)
  .flatMap(usesOf)
  .filter(([, name]) => !ALLOWED.some((pattern) => pattern.test(name)))
  .filter(([file, name]) => !(file.endsWith(".ts") && own.has(name)))
  .filter(([, , ...features]) => features.length > 0 && features.every((each) => lacking(each).length > 0))
  .map(([file, name, feature]) => `${file}: ${name} is too new for ${lacking(feature).join(", ")}`);
for (const fault of new Set(faults)) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
