/** What a person gets at an address that is neither a page nor a route: the page that was meant, or a way on. */
import type { Context } from "hono";
import { plain } from "../core/plain.js";
import { hasPages } from "./has-pages.js";

/** Java's own client asks for HTML too, and then for GIF. */
const WANTS_PAGE = /text\/html(?!, image\/gif)/;

const WAYS_ON = `<ul>
<li><a href="/">Play</a> · <a href="/?lang=zh" lang="zh">开始玩</a>
<li><a href="/challenges">Challenges</a> · <a href="/challenges?lang=zh" lang="zh">闯关</a>
<li><a href="/learn">Lessons</a> · <a href="/learn" lang="zh">课程</a>
<li><a href="/docs/">The manual</a> · <a href="/docs/quick-start-zh" lang="zh">快速上手</a>
</ul>`;

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>No such page · Beanstone</title>
<style>body { font: 1.1rem/2.2 system-ui, sans-serif; max-width: 28em; margin: 12vh auto; padding: 0 1em } h1 { font-size: 1.4em; line-height: 1.4 }</style>
<main>
<h1>There is no page here<br><span lang="zh">这里没有页面</span></h1>
<p>Was the whole link copied?<br><span lang="zh">链接复制完整了吗？</span></p>`;

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
};

export function isReader({ req }: Context): boolean {
  return req.method === "GET" && WANTS_PAGE.test(req.header("accept") ?? "");
}

export async function guideReader(c: Context): Promise<Response> {
  const url = new URL(c.req.url);
  if (!(await hasPages(c, `${url.origin}/`))) return c.html(PAGE, 404, HEADERS);
  const meant = pathMeant(c.req.path);
  if (meant === c.req.path) return c.html(PAGE + WAYS_ON, 404, HEADERS);
  // Some chats turn the `#` of a link into `%23`.
  url.hash = url.pathname.split("%23")[1] ?? "";
  url.pathname = meant;
  return c.redirect(url.href);
}

/** A link in a sentence picks up what follows it, and a typed one has capitals or a file's ending. */
function pathMeant(typed: string): string {
  const [path] = /^[a-z\d/.-]*/.exec(plain(typed)) as RegExpExecArray;
  const steps = path.split("/").map((step) => step.replace(/(\.md|\.html?)?\.{0,3}$/, ""));
  const meant = `/${steps.filter(Boolean).join("/")}`.replace(/\.zh$/, "-zh");
  // The Chinese lessons are listed with the English ones.
  return meant === "/learn/zh" ? "/learn" : meant;
}
