/** One tag is enough, because the script brings in `<beanstone-game>` when it needs one. Each entry says how. */
export const gameScript = { load: async (): Promise<unknown> => undefined };

export async function loadGame(): Promise<void> {
  if (!customElements.get("beanstone-game")) await gameScript.load();
}
