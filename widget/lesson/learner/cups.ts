/** The cups and their counters, with the table under them if the reader has asked for it. */
import { type Lang, listOf } from "../../../src/core/text.js";
import { em, largestCell, spot } from "../../boards/layout.js";
import { type Described, h } from "../../common/dom.js";
import type { Room } from "../../common/fit.js";
import { LETTERS, VERDICTS } from "../table/marks.js";
import type { Session } from "./session.js";

/** In em, the width of a counter. Any smaller, its number could not be read, so the board scrolls instead. */
const COUNTER = { least: 0.9, most: 2.4 };
/** In counters, what a cup needs besides them: its walls, and room for a drawn counter above and its label below. */
const BESIDE = 1;
const ABOVE_AND_BELOW = 3.3;
/** The counters in a row of a cup, in order of preference. */
const ROW_LENGTHS = [2, 3, 1];
/** Each amount's colour is about a third of the way round the wheel from the last, and no two are alike. */
const HUE = { first: 10, step: 127 };

/** The cups stand in rows, called shelves. */
interface Layout {
  /** In em. */
  counter: number;
  /** Of counters, inside a cup. */
  across: number;
  rows: number;
  cupsPerShelf: number;
  /** Of all the shelves, in em. */
  height: number;
}

function layOut(cups: number, amounts: number, counter: number, across: number, width: number): Layout {
  const rows = Math.ceil(amounts / across);
  const mostPerShelf = Math.max(Math.floor(width / counter / (across + BESIDE)), 1);
  const shelves = Math.ceil(cups / mostPerShelf);
  const height = shelves * (rows + ABOVE_AND_BELOW) * counter;
  return { counter, across, rows, cupsPerShelf: Math.ceil(cups / shelves), height };
}

/** The ways to stand the cups with counters of this size, in order of preference. */
function layoutsOf({ machine: { full } }: Session, counter: number, width: number): Layout[] {
  const amounts = full[full.length - 1].length;
  return ROW_LENGTHS.filter((across) => across <= amounts).map((across) =>
    layOut(full.length, amounts, counter, across, width),
  );
}

/** The least height that holds all the cups. */
export function leastCupsHeight(session: Session, width: number): number {
  return Math.min(...layoutsOf(session, COUNTER.least, width).map(({ height }) => height));
}

/** The largest counters with which the cups fit, or else the lowest layout of the smallest. */
function fitCups(session: Session, room: Room): Layout {
  const height = Math.max(room.height, leastCupsHeight(session, room.width));
  const fitting = (counter: number): Layout | undefined =>
    layoutsOf(session, counter, room.width).find((layout) => layout.height <= height);
  return fitting(largestCell(COUNTER.most, COUNTER.least, (counter) => !!fitting(counter))) as Layout;
}

export function cupsView(session: Session, room: Room, lang: Lang): Described {
  const { full } = session.machine;
  const layout = fitCups(session, room);
  const sizes = {
    "--counter": em(layout.counter),
    "--across": layout.across,
    "--rows": layout.rows,
    "--columns": layout.cupsPerShelf,
  };
  return h("div.cups", sizes, ...full.map((_, index) => cupView(session, index + 1, layout, lang)));
}

function cupView(session: Session, size: number, layout: Layout, lang: Lang): Described {
  const { machine, bout } = session;
  const amounts = machine.full[size - 1];
  const left = machine.cups[size - 1];
  const mark = session.isTableShown ? session.answerKey.marks[size] : undefined;
  const name = { en: `Cup ${size}`, zh: `${size} 号杯` }[lang];
  const held = (left.length > 0 ? listOf(left) : { en: "empty", zh: "空" })[lang];
  const isFaced = bout?.isMachinesTurn && bout.position.piles[0] === size;
  const props = {
    role: "img",
    "aria-label": mark ? `${name}: ${held}; ${VERDICTS[mark][lang]}` : `${name}: ${held}`,
    "data-empty": left.length === 0,
    // The game is over before anyone faces a size that has no move.
    "data-unused": amounts.length === 0,
    "data-faced": isFaced && (bout.result ? "done" : "now"),
  };
  const glass = h(
    "svg",
    { viewBox: "0 0 20 20", preserveAspectRatio: "none" },
    h("path", { d: "M0 0l1.5 18q.2 2 2 2h13q1.8 0 2-2L20 0" }),
  );
  const counters = amounts.map((take, index) => {
    const state = counterState(session, size, take);
    const place = state === "in" ? placeInCup(left.indexOf(take), left.length, layout) : placeAbove(layout);
    const look = { "data-counter": state, "--hue": HUE.first + index * HUE.step, "--at": place };
    return h("span.counter", look, h("b", {}, `${take}`));
  });
  return h(
    "div.cup",
    props,
    h("div.glass", {}, glass, ...counters),
    h("p", { "data-mark": mark }, h("b", {}, `${size}`), h("small", {}, mark && LETTERS[mark][lang])),
  );
}

/** A counter that was `drawn` goes back after the game, unless it is `blamed` for a loss. Later that one is `thrown`. */
function counterState(
  { machine, bout }: Session,
  size: number,
  take: number,
): "in" | "drawn" | "blamed" | "thrown" {
  const wasDrawn = bout?.drawn.some((counter) => counter.size === size && counter.take === take);
  if (!machine.cups[size - 1].includes(take)) return wasDrawn ? "blamed" : "thrown";
  return wasDrawn && !bout?.result ? "drawn" : "in";
}

/** The counters that are left settle to the bottom, and a short row stands in the middle. */
function placeInCup(index: number, count: number, { across }: Layout): string {
  const row = Math.floor(index / across);
  const rowLength = Math.min(count - row * across, across);
  return spot({ x: (index % across) - rowLength / 2, y: -row });
}

function placeAbove({ rows }: Layout): string {
  return spot({ x: -0.5, y: -rows - 0.4 });
}
