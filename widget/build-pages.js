/** Writes the static pages: those of `pages/static` as they are, and the manual from its Markdown. */
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const LANGUAGE_SUFFIX = /\.(zh)$/;

/** `host` is where the pages will be served, if that is known: `https://games.example.com`. */
export async function buildPages(folder, host) {
  const image = host && `${baseOf(host)}docs/screenshot.png`;
  const { version } = JSON.parse(await readFile("package.json", "utf8"));
  await cp("widget/pages/static", folder, { recursive: true });
  await writeManual(`${folder}/docs`);
  const pages = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith(".html"));
  for (const page of pages) {
    const html = withRelease(await readFile(`${folder}/${page}`, "utf8"), version);
    await writeFile(`${folder}/${page}`, image ? withPreviewImage(html, image) : html);
  }
}

/** A browser may keep a script for a day. With the release in its address, a page never runs with an earlier one. */
function withRelease(html, version) {
  return html.replace(/(<script src="[^"]+\.js)"/g, `$1?v=${version}"`);
}

function baseOf(host) {
  const url = URL.canParse(host) && new URL(host);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error(
      `BEANSTONE_URL must be a whole address, such as https://games.example.com, not "${host}".`,
    );
  return `${url.origin}${url.pathname.replace(/\/?$/, "/")}`;
}

/** A chat shows an image only from a whole address, and so a page has none unless the host is known. */
function withPreviewImage(html, image) {
  return html.replace("</head>", () => `  <meta property="og:image" content="${escaped(image)}">\n  </head>`);
}

/** The README is `/docs/`, the changelog is `/docs/changelog`, and `docs/api.md` is `/docs/api`. */
async function writeManual(folder) {
  await mkdir(folder, { recursive: true });
  await cp("docs/screenshot.png", `${folder}/screenshot.png`);
  const guides = (await readdir("docs")).filter((file) => file.endsWith(".md"));
  const sources = [
    ["README.md", "index"],
    ["CHANGELOG.md", "changelog"],
    ...guides.map((file) => [`docs/${file}`, file.replace(/\.md$/, "")]),
  ];
  for (const [source, name] of sources) {
    const markdown = await readFile(source, "utf8");
    const lang = name.match(LANGUAGE_SUFFIX)?.[1] ?? "en";
    await writeFile(`${folder}/${pageName(name)}.html`, manualPage(markdown, lang));
  }
}

/** A dot in an address would be taken for a file's type. */
function pageName(name) {
  return name.replace(LANGUAGE_SUFFIX, "-$1");
}

/** Links between the Markdown files become links between their pages, which all stand in one folder. */
function withPageLinks(html) {
  return html
    .replace(/(href|src)="docs\//g, '$1="')
    .replace(/href="\.\.\/README\.md/g, 'href="./')
    .replace(/href="(\.\.\/)?CHANGELOG\.md/g, 'href="changelog')
    .replace(/href="([\w.-]+)\.md/g, (_, name) => `href="${pageName(name)}`);
}

/** Code and tables may be wider than a phone, and a keyboard must be able to scroll them. */
function withScrolling(html) {
  return html.replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}

function manualPage(markdown, lang) {
  const heading = markdown.match(/^# (.+)/)[1];
  const title = escaped(heading.includes("Beanstone") ? heading : `${heading} · Beanstone`);
  const description = {
    en: "The manual of Beanstone, a perfect opponent for take-away games.",
    zh: "Beanstone 使用说明：取子游戏的完美对手。",
  }[lang];
  const body = withScrolling(withPageLinks(new Marked(gfmHeadingId()).parse(markdown)));
  return `<!doctype html>
<html lang="${lang}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <title>${title}</title>
    <meta name="description" content="${description}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <link rel="icon" href="../icon.svg">
    <link rel="stylesheet" href="../manual.css">
    <script src="../manual.js" defer></script>
  </head>
  <body>
    <nav><a href="../">Beanstone</a> <a href="./">${{ en: "The manual", zh: "完整手册（英文）" }[lang]}</a></nav>
    <main>${body}</main>
  </body>
</html>
`;
}

function escaped(text) {
  return text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
