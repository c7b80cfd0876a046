/** Getting styles into a shadow root, and telling a dark page from a light one. */
import { type Child, h } from "./dom.js";

/**
 * A strict CSP refuses a <style> element, but not a constructed sheet. Such a sheet belongs to one window,
 * and is dropped when its element moves to another.
 */
export function adoptStyles(root: ShadowRoot, css: string, view: typeof window): void {
  if (!root.adoptedStyleSheets) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
}

/** Safari has constructed sheets only from 16.4. */
export function styleView(root: ShadowRoot, css: string): Child {
  return !root.adoptedStyleSheets && h("style", {}, css);
}

/** Text is light above this sum of red, green and blue, each up to 255; or above this lightness, up to 1. */
const LIGHT_RGB_SUM = 420;
const LIGHT = 0.6;

/** Light text means a dark page, whatever the system prefers and however the page paints its background. */
export function isOnDarkPage(host: Element): boolean {
  const { color } = getComputedStyle(host);
  const [first, second, third] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  if (color.startsWith("rgb")) return first + second + third > LIGHT_RGB_SUM;
  // Other notations start with a lightness or a channel. It runs to 100 in lab() and lch(), and else to 1.
  const lightness = /^(lab|lch)/.test(color) ? first / 100 : first;
  return lightness > LIGHT;
}
