/** One tag is enough, because `/lesson.js` brings in `<beanstone-game>` when a page needs it. */
import { unreachable } from "../common/service.js";

/** The entry says how. Those that have the game inside need not. */
export const gameScript: { load?(): Promise<unknown> } = {};

/** It rejects with a `Failure`. */
export async function loadGame(): Promise<void> {
  if (!customElements.get("beanstone-game")) await gameScript.load?.().catch(unreachable);
}

/** For a game that the page wrote itself, and whose script the page may yet bring. */
export function bringGame(): void {
  loadGame().catch(() => {});
}
