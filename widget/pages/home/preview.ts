/** The elements that the code will make, and what the visitor changes in their game. */
import { showsOnly, tagsFor } from "../../../src/setup/show.js";
import { isDealt, POSITION_ATTRIBUTES } from "../../../src/setup/values.js";
import { type Described, h } from "../../common/dom.js";
import { importer } from "../../common/script.js";
import { scriptUrl } from "../shared/script-url.js";
import { type Choices, contextOf, toAttributes } from "./choices.js";
import { suitsTiny, wayOf } from "./codes.js";
import type { Page } from "./page.js";

const [loadLesson, loadTiny] = ["lesson.js", "tiny.js"].map((file) => importer(scriptUrl(file)));

const previewedGame = (): Element | null => document.querySelector("beanstone-game");

/** It also fetches the script that they need. If that fails, the next change tries again. */
export function previewView({ lang, previewed }: Page): Described {
  const attributes = toAttributes(previewed);
  const { shown } = contextOf(previewed);
  const isTiny = wayOf(previewed) === "tiny" && suitsTiny(previewed);
  if (isTiny) loadTiny().catch(() => {});
  if (!showsOnly(shown, "game")) loadLesson().catch(() => {});
  const elements = isTiny ? [{ tag: "beanstone-tiny", attributes }] : tagsFor(shown, attributes);
  return h("div.preview", {}, ...elements.map(({ tag, attributes }) => h(tag, { lang, ...attributes })));
}

/** A table's "Play from here" moves its game, which `patch` cannot know. */
export function resetPreview({ previewed }: Page): void {
  const tags = tagsFor(contextOf(previewed).shown, toAttributes(previewed));
  const attributes = tags.find(({ name }) => name === "game")?.attributes ?? {};
  for (const name of POSITION_ATTRIBUTES) previewedGame()?.setAttribute(name, attributes[name] ?? "");
}

/** The game writes its level to its attribute, and a set-up form writes the whole position, `game` included. */
function writtenTo(game: Element, names: (string | null)[]): Choices {
  const get = (name: string): string => game.getAttribute(name) ?? "";
  const position = Object.fromEntries(POSITION_ATTRIBUTES.map((name) => [name, get(name)]));
  const { piles, ...rules } = position;
  return {
    ...(names.includes("level") && { level: get("level").replace("perfect", "") }),
    ...(names.includes("game") && (isDealt(position) ? { ...rules, deal: "1" } : { ...position, deal: "" })),
  };
}

/** Passes on what is changed in the preview. Call what it returns after changing the preview from outside. */
export function watchPreview(page: Page): () => void {
  addEventListener("beanstone-change", ({ target }) => {
    const game = previewedGame() as HTMLElementTagNameMap["beanstone-game"];
    if (target !== game || game.history?.moves.length || !contextOf(page.previewed).hasComputer) return;
    const first = game.shadowRoot?.querySelector("[data-mover=computer]") ? "computer" : "";
    if (first !== (page.previewed.first ?? "")) page.change({ first });
  });
  const observer = new MutationObserver((records) => {
    const game = previewedGame();
    const names = records.filter(({ target }) => target === game).map((record) => record.attributeName);
    if (game && names.length > 0) page.change(writtenTo(game, names));
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ["level", "game"] });
  return () => observer.takeRecords();
}
