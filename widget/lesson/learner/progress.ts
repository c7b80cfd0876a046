/** The chart of the learning: the bad counters that are left, game by game. It can only fall, and ends at none. */
import { indexes } from "../../../src/core/piles.js";
import { figure, type Lang } from "../../../src/core/text.js";
import { type Described, h } from "../../common/dom.js";
import type { Session } from "./session.js";

/** After the first bar, which stands for the full cups. */
const BARS = 20;

export function progressView(session: Session, lang: Lang): Described {
  const played = session.machine.results.length;
  const atFirst = session.answerKey.badCounters;
  const gamesPerBar = Math.max(Math.ceil(played / BARS), 1);
  const barView = (bar: number): Described => {
    const isReached = (bar - 1) * gamesPerBar < played;
    const left = session.badCountersAfter(bar * gamesPerBar);
    const state = left > 0 ? "learning" : "learnt";
    return h("i", isReached ? { "data-bar": state, "--share": left / Math.max(atFirst, 1) } : {});
  };
  const left = session.badCountersAfter();
  const bad = { en: `Bad counters left: ${left} of ${atFirst}`, zh: `坏筹码：${atFirst} 枚还剩 ${left} 枚` };
  const games = { en: `Games: ${figure(played)}`, zh: `已下 ${figure(played)} 局` };
  return h(
    "div.progress",
    {},
    h("div.bars", { "aria-hidden": true }, ...indexes(BARS + 1).map(barView)),
    h("p", {}, h("b", {}, bad[lang]), " ", h("span", {}, games[lang])),
  );
}
