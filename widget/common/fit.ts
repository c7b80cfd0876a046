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

/** A box is wide if it is this many times its height, and this many px. */
const WIDE_FROM = { ratio: 1.25, px: 540 };
/** In px, the type on a phone: in a short box, in a tall one, and where it must not depend on the box. */
const PHONE_TYPE = { least: 13, most: 16, steady: 14 };
/** Between those, a box is this many em high. */
const PHONE_HEIGHT = 40;
/** In em. A box that is larger than this, as on a projector, has larger type. */
const ROOMY = { upright: { width: 52, height: 46 }, wide: { width: 52, height: 23 } };
/** In em, the least that holds a game in German. A reader's larger type is followed that far. */
const SMALLEST_BOX = { width: 18, height: 26 };
/** The height of a button, in em. In a short box it gives way to the board, and has only this share of the box. */
const TARGET = { least: 2.2, most: 2.75, share: { upright: 0.074, wide: 0.125 } };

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
const MOST_BOXED_CELL = 6;
/** Taken off a room, so that rounding never makes the board scroll. */
const MARGIN = 0.05;

/**
 * With `--beanstone-height`, the card fills that box, and takes its layout and its type size from it.
 *
 * A larger box must leave the board more room, and not spend it on larger type. So on a phone `--size` follows the
 * height alone, and slowly. What takes width from the pieces, or wraps to take height, has `--steady` instead.
 */
export function measureBox(host: HTMLElement): Props {
  const hasHeight = /\d/.test(getComputedStyle(host).getPropertyValue("--beanstone-height"));
  if (!hasHeight) return {};
  const { clientWidth: width, clientHeight: height } = host;
  const fit = width > WIDE_FROM.ratio * height && width > WIDE_FROM.px ? "wide" : "upright";
  const typeFor = (box: typeof SMALLEST_BOX): number => Math.min(width / box.width, height / box.height);

  const probe = host.shadowRoot?.querySelector(".probe");
  const readersType = probe ? Number.parseFloat(getComputedStyle(probe).fontSize) : 0;
  const asked = readersType > PHONE_TYPE.most ? Math.min(readersType, typeFor(SMALLEST_BOX)) : 0;
  const enlarged = Math.max(asked, typeFor(ROOMY[fit]));
  const size = Math.max(clamp(PHONE_TYPE.least, height / PHONE_HEIGHT, PHONE_TYPE.most), enlarged);
  return {
    "data-fit": fit,
    "--size": `${size}px`,
    "--steady": `${Math.max(PHONE_TYPE.steady, enlarged)}px`,
    "--target": `${clamp(TARGET.least * size, TARGET.share[fit] * height, TARGET.most * size)}px`,
  };
}

export function clamp(least: number, wanted: number, most: number): number {
  return Math.max(least, Math.min(wanted, most));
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
