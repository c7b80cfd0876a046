/**
 * Cloudflare's `_headers` and `_redirects`, for the build and for a site that mounts Beanstone. They apply only at the
 * root of a site's assets, so each rule has the whole path. A `prefix` begins and ends with a slash.
 */

/** `null` only takes a header off. */
type HeaderValues = Record<string, string | null>;

/** Any page may load these files, even one with COEP. */
const ANY_FILE: HeaderValues = {
  "Access-Control-Allow-Origin": "*",
  "Cross-Origin-Resource-Policy": "cross-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "public, max-age=0, must-revalidate",
  "Content-Security-Policy": null,
  "X-Frame-Options": null,
};

/** The scripts' names never change, so caches must come back. */
const SCRIPT: HeaderValues = {
  ...ANY_FILE,
  "Cache-Control": "public, max-age=3600, stale-while-revalidate=86400",
};

/** Whether other sites' pages load this file: an embeddable script, or the words that one fetches. */
export function isScript(file: string): boolean {
  return /^((tiny|widget|lesson|engine)(\.standalone)?\.js$|words\/)/.test(file);
}

/**
 * A rule for each of these files, or for its folder. One for the whole prefix would also catch a site's own files.
 * Cloudflare joins the values of all the rules that match, so each header is taken off before it is set.
 */
export function headerRules(files: string[], prefix: string): string {
  // The manual is last, because the rule `https://*/embed` matches `/docs/embed` too.
  const inOrder = [...files.filter((file) => !isManual(file)), ...files.filter(isManual)];
  const rules = new Map(inOrder.map((file) => [patternOf(file, prefix), headersOf(file)]));
  return [...rules].map(([pattern, headers]) => ruleText(pattern, headers)).join("\n");
}

/** They all lead to pages, or to their icon. */
export function redirectRules(prefix: string): string {
  // Safari and link previews try sized and "precomposed" names, which would each run the Worker.
  const icon = `${prefix}apple-touch-icon-* ${prefix}apple-touch-icon.png 200\n`;
  return prefix === "/" ? icon : mendingRules(prefix) + icon;
}

/**
 * At the root, the service finds the page that a damaged link meant. Under a prefix an unknown path goes to the site's
 * own app, so the commonest damage is mended here: a full stop after the link, and `%23` for its `#`.
 */
function mendingRules(prefix: string): string {
  const pages = ["challenges", "embed", "learn", "marks"].map((name) => prefix + name);
  const rules = pages.map((page) => `${page}. ${page}\n${page}。* ${page}\n${page}%23* ${page}#:splat\n`);
  return `${prefix}learn/zh ${prefix}learn\n${rules.join("")}`;
}

function isManual(file: string): boolean {
  return file.startsWith("docs/");
}

function isMadeToBeFramed(file: string): boolean {
  return /^(embed|challenges|learn(\/.+)?)\.html$/.test(file);
}

function patternOf(file: string, prefix: string): string {
  if (isManual(file)) return `${prefix}docs/*`;
  const path = file.includes("/") ? file.replace(/[^/]+$/, ":name") : file.replace(/(index)?\.html$/, "");
  return (isMadeToBeFramed(file) ? "https://*" : "") + prefix + path;
}

function headersOf(file: string): HeaderValues {
  if (isScript(file)) return SCRIPT;
  if (!file.endsWith(".html") && !isManual(file)) return ANY_FILE;
  return {
    ...ANY_FILE,
    "Content-Security-Policy": policyOf(file),
    // A page with COEP can frame only a document that has it too.
    "Cross-Origin-Embedder-Policy": file === "embed.html" ? "require-corp" : null,
  };
}

function policyOf(page: string): string {
  const isFramed = isMadeToBeFramed(page);
  // In a sandboxed frame WebKit matches 'self' against the opaque origin, so the policy names the host too:
  // `:splat` is whatever the pattern's `*` stood for.
  const own = isFramed ? "'self' https://:splat http://:splat:*" : "'self'";
  return [
    `default-src ${own}`,
    // Safari before 16.4 can style an element in no other way.
    `style-src ${own} 'unsafe-inline'`,
    // Pupils' names are pasted here, and the page can send them nowhere.
    ...(page === "marks.html" ? ["connect-src 'none'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
    ...(isFramed ? [] : ["frame-ancestors 'none'"]),
    "require-trusted-types-for 'script'",
  ].join("; ");
}

function ruleText(pattern: string, headers: HeaderValues): string {
  const removals = Object.keys(headers).map((name) => `  ! ${name}\n`);
  const settings = Object.entries(headers).map(([name, value]) => (value ? `  ${name}: ${value}\n` : ""));
  return [`${pattern}\n`, ...removals, ...settings].join("");
}
