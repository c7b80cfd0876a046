/** Measuring the box that an element has, and the room that is left in it for a board. */
import type { Props } from "./dom.js";

/** What a board may fill, in em. */
export interface Room {
  width: number;
  height: number;
  /** The height that it has even if the board asks for less. */
  sure: number;
  /** The range of a cell's side. A board that cannot fit with the least grows taller. */
  least: number;
  most: number;
  /** The size of the smallest type that can be read. The style sheets let none go below it. */
  smallestType: number;
}

/** The sizes in em that a card needs, upright and with the board at its side. */
const UPRIGHT = { width: 24, height: 35 };
const WIDE = { width: 52, height: 23 };
/** A box is wide if it is this many times its height, and this many px. */
const WIDE_FROM = { ratio: 1.25, px: 540 };
const LEAST_TYPE_PX = 13;
/** A box with less than this share of the height that it needs is tight. Its buttons and status give way to the board. */
const TIGHT_SHARE = 0.95;
/** The height of a button, in em. */
const TARGET = { usual: 2.75, tight: 2.2 };

const READABLE_PX = 10;

/** The room of a card that may be as tall as it likes. Its cells are from 24 to 48 px. */
export const FREE_ROOM: Room = {
  width: 30,
  height: 21,
  sure: 12,
  least: 1.55,
  most: 3,
  smallestType: READABLE_PX / 16,
};
/** Where the height is set, cells shrink further so that all is in sight. In a box they may also grow further. */
const LEAST_FITTED_CELL = 0.5;
const MOST_BOXED_CELL = 4.5;
/** Taken off a room, so that rounding never makes the board scroll. */
const MARGIN = 0.05;

/** With `--beanstone-height`, the card fills that box, and takes its layout and its type size from it. */
export function measureBox(host: HTMLElement): Props {
  const hasHeight = /\d/.test(getComputedStyle(host).getPropertyValue("--beanstone-height"));
  if (!hasHeight) return {};
  const { clientWidth: width, clientHeight: height } = host;
  const isWide = width > WIDE_FROM.ratio * height && width > WIDE_FROM.px;
  const needs = isWide ? WIDE : UPRIGHT;
  const size = Math.max(Math.min(width / needs.width, height / needs.height), LEAST_TYPE_PX);
  const isTight = height < TIGHT_SHARE * needs.height * size;
  return {
    "data-fit": isWide ? "wide" : "upright",
    "data-tight": isTight,
    "--size": `${size}px`,
    "--target": `${(isTight ? TARGET.tight : TARGET.usual) * size}px`,
  };
}

/** A hidden card has no room to measure. A board with `data-fixed` keeps one height whatever it shows. */
export function measureRoom(root: ShadowRoot): Room | undefined {
  const room = root.querySelector(".room");
  if (!room?.clientWidth) return undefined;
  // Computed sizes are exact, and no transform of the page's changes them. The style sheet makes the gap 1em.
  const style = getComputedStyle(room);
  const emPx = Number.parseFloat(style.columnGap);
  const [width, height] = [style.width, style.height].map((px) => Number.parseFloat(px) / emPx - MARGIN);
  const free = { ...FREE_ROOM, width, smallestType: READABLE_PX / emPx };
  const fitted = { ...free, height, sure: height, least: LEAST_FITTED_CELL };
  if (room.matches("[data-fit] *")) return { ...fitted, most: MOST_BOXED_CELL };
  return room.matches("[data-fixed] *") ? fitted : free;
}
