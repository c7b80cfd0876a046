/** The cups and their counters, with the table under them if it has been laid there. Sizes are in counters. */
import { type Lang, listOf } from "../../../src/core/text.js";
import { em, SHRINK, spot } from "../../boards/layout.js";
import { type Described, h } from "../../common/dom.js";
import type { Room } from "../../common/fit.js";
import type { Mark } from "../table/chart.js";
import { LETTERS, VERDICTS } from "../table/legend.js";
import type { Session } from "./session.js";

/** What a cup needs besides its counters: its walls, and above and below them a drawn counter and its label. */
const BESIDE = 1;
const ABOVE_AND_BELOW = 3.3;

interface Fit {
  /** In em. */
  counter: number;
  /** Counters in a cup's row, its rows, and cups to a shelf. */
  across: number;
  rows: number;
  columns: number;
}

/** The largest counters with which the cups fit. */
function fitCups(cups: number, amounts: number, { width, height }: Room): Fit {
  for (let counter = 2.4; ; counter *= SHRINK) {
    for (const across of [2, 3, 1].filter((each) => each <= amounts)) {
      const rows = Math.ceil(amounts / across);
      const shelves = Math.ceil(cups / Math.floor(width / counter / (across + BESIDE)));
      if (shelves * (rows + ABOVE_AND_BELOW) * counter <= height || counter < 0.3)
        return { counter, across, rows, columns: Math.ceil(cups / shelves) };
    }
  }
}

export function cupsView(
  { machine, bout }: Session,
  marks: Mark[] | undefined,
  room: Room,
  lang: Lang,
): Described {
  const { full, cups } = machine;
  const { counter, across, rows, columns } = fitCups(full.length, full[full.length - 1].length, room);

  const cupView = (amounts: number[], i: number): Described => {
    const size = i + 1;
    const left = cups[i];
    const mark = marks?.[size];
    const drawn = bout?.drawn.find((each) => each.size === size);
    const counterView = (take: number, colour: number): Described => {
      // Those that are left settle to the bottom, and a short row stands in the middle.
      const place = left.indexOf(take);
      const row = Math.floor(place / across);
      const x = (place % across) - Math.min(left.length - row * across, across) / 2;
      const isOut = place < 0 || (take === drawn?.take && !bout?.result);
      const props = {
        "data-counter": place < 0 ? (take === drawn?.take ? "blamed" : "thrown") : isOut ? "drawn" : "in",
        "--hue": 10 + colour * 127,
        "--at": isOut ? spot({ x: -0.5, y: -rows - 0.4 }) : spot({ x, y: -row }),
      };
      return h("span.counter", props, h("b", {}, `${take}`));
    };
    const held = left.length > 0 ? listOf(left) : { en: "empty", zh: "空" };
    const props = {
      role: "img",
      "aria-label": `${{ en: `Cup ${size}`, zh: `${size} 号杯` }[lang]}: ${held[lang]}${mark ? `; ${VERDICTS[mark][lang]}` : ""}`,
      "data-empty": left.length === 0,
      // The game is over before anyone faces a size that has no move.
      "data-unused": amounts.length === 0,
      "data-faced": bout?.isMachinesTurn && bout.position.piles[0] === size && (bout.result ? "done" : "now"),
    };
    const glass = h(
      "svg",
      { viewBox: "0 0 20 20", preserveAspectRatio: "none" },
      h("path", { d: "M0 0l1.5 18q.2 2 2 2h13q1.8 0 2-2L20 0" }),
    );
    return h(
      "div.cup",
      props,
      h("div.glass", {}, glass, ...amounts.map(counterView)),
      h("p", { "data-mark": mark }, h("b", {}, `${size}`), h("small", {}, mark && LETTERS[mark][lang])),
    );
  };
  const sizes = { "--counter": em(counter), "--across": across, "--rows": rows, "--columns": columns };
  return h("div.cups", sizes, ...full.map(cupView));
}
