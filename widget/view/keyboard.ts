import { amountAt } from "../../src/games/referee.js";
import type { Controller } from "../controller.js";
import { playable, stepAmount, stepPile } from "../draft.js";

/** Pieces go from the right, so the left arrow takes more. */
const AMOUNT_STEPS: Record<string, number | undefined> = { ArrowLeft: 1, ArrowRight: -1 };
const PILE_STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

/** Arrows choose a move, Enter on the chosen piece makes it, and Escape drops it. */
export function onKey(event: KeyboardEvent, game: Controller, root: ShadowRoot): void {
  const { key } = event;
  const target = event.target as HTMLElement;
  if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  // A slide show or a page's shortcuts must not act on keys that are meant for the game.
  if (/^(Arrow|Enter| )/.test(key) || target.matches("input")) event.stopPropagation();
  if (target.matches("select, .table") || (target.matches("input") && AMOUNT_STEPS[key])) return;

  if (key === "Escape") game.choose(undefined);
  else if (key === "Enter" && (event.repeat || target.matches("input, .place[aria-pressed=true]"))) {
    event.preventDefault();
    if (!event.repeat) game.confirm();
  } else if (key.startsWith("Arrow")) {
    event.preventDefault();
    onArrow(key, target, game, root);
  }
}

function onArrow(key: string, target: HTMLElement, game: Controller, root: ShadowRoot): void {
  const position = game.open?.position;
  if (!position) return;
  const within = target.closest<HTMLElement>(".pile")?.dataset.pile;
  const take = Number(target.dataset.take ?? 0);
  const [amountStep, pileStep = 0] = [AMOUNT_STEPS[key], PILE_STEPS[key]];

  // From outside the piles an arrow only goes to them. On a piece not yet chosen, it first chooses that.
  let draft = game.now.draft ?? { pile: playable(position)[0], take: amountAt(position, 0) };
  if (within && !amountStep) draft = stepPile(position, +within, pileStep);
  else if (take && amountStep) {
    const here = { pile: Number(within), take };
    draft = stepAmount(position, here, target.matches("[aria-pressed=true]") ? amountStep : 0);
  }
  game.choose(draft);
  root
    .querySelector<HTMLElement>(`[data-pile="${draft.pile}"] :is(input, .place[aria-pressed=true])`)
    ?.focus();
}
