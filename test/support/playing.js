/** A game with no browser: the package is its engine, and the clock is the test's. */

import { afterEach, beforeEach, expect, vi } from "vitest";
import * as engine from "../../src/index.js";
import { readGame } from "../../src/setup/game.js";
import { teachingLang } from "../../src/words/languages.js";
import { wordsIn } from "../../src/words/spoken.js";
import { FREE_ROOM } from "../../widget/common/fit.js";
import { createAsk } from "../../widget/common/service.js";
import { Controller } from "../../widget/game/controller.js";
import { frameView } from "../../widget/game/frame.js";
import { viewOf } from "./view.js";

export function useFakeClock() {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());
}

/** Long enough for any reply, and for the computer's move. */
export const settle = () => vi.advanceTimersByTimeAsync(2000);

/** Attributes as a page has them. */
export const asText = (attributes) =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, `${value}`]));

export const settingsOf = (attributes) => ({
  ...readGame(asText(attributes)),
  lang: teachingLang(attributes.lang ?? "en"),
  words: wordsIn(attributes.lang ?? "en"),
});

/** `load` gives the engine. `asked` gets each question, as its route and its request. */
export async function startGame(attributes = {}, load = async () => engine) {
  const events = [];
  const asked = [];
  const emit = (name, detail) => events.push({ name, ...detail });
  const askEngine = createAsk(
    { service: (api) => api, engine: load },
    attributes.api ?? "",
    ({ code, message }) => emit("error", { code, message }),
  );
  const ask = (route, request, ...rest) => {
    asked.push([route, request]);
    return askEngine(route, request, ...rest);
  };
  const controller = new Controller(settingsOf(attributes), { ask, emit, render() {} });
  const set = (changes) => controller.configure(settingsOf({ ...attributes, ...changes }));
  const view = viewOf(() => frameView(controller, { room: FREE_ROOM, setLevel: (level) => set({ level }) }));
  set({});
  await settle();
  return {
    controller,
    view,
    events,
    asked,
    set,
    piles: () => controller.match.position.piles,
    status: () => view.one("[part=status]").text,
    async take(...amounts) {
      for (const take of amounts) {
        expect(controller.play({ take })).toBeUndefined();
        await settle();
      }
    },
    async press(...names) {
      for (const name of names) {
        view.press(name);
        await settle();
      }
    },
  };
}
