/** Measuring the box that an element has, and the room that is left in it for a board. */
import type { Props } from "./dom.js";

/** In em. A board that cannot fit with cells of `least` grows taller. */
export interface Room {
  width: number;
  height: number;
  /** The height that it has even if the board asks for less. */
  sure: number;
  least: number;
  most: number;
}

/** The sizes in em that a card needs, upright and with the board at its side, and the smallest type in px. */
const UPRIGHT = { width: 24, height: 35 };
const WIDE = { width: 52, height: 23 };
const LEAST_PX = 13;

/** The room of a card that may be as tall as it likes. Its cells are from 24 to 48 px. */
export const FREE_ROOM: Room = { width: 30, height: 21, sure: 12, least: 1.55, most: 3 };

/** With `--beanstone-height`, the card fills that box, and takes its layout and its type size from it. */
export function measureBox(host: HTMLElement): Props {
  if (!/\d/.test(getComputedStyle(host).getPropertyValue("--beanstone-height"))) return {};
  const { clientWidth: width, clientHeight: height } = host;
  const isWide = width > 1.25 * height && width > 540;
  const needs = isWide ? WIDE : UPRIGHT;
  const size = Math.max(Math.min(width / needs.width, height / needs.height), LEAST_PX);
  // In a short box, the buttons and the status give way to the board.
  const isTight = height < 0.95 * needs.height * size;
  return {
    "data-fit": isWide ? "wide" : "upright",
    "data-tight": isTight,
    "--size": `${size}px`,
    "--target": `${(isTight ? 2.2 : 2.75) * size}px`,
  };
}

/** A hidden card has no room to measure. A board with `data-fixed` keeps one height whatever it shows. */
export function measureRoom(root: ShadowRoot): Room | undefined {
  const room = root.querySelector(".room");
  if (!room?.clientWidth) return undefined;
  const style = getComputedStyle(room);
  // Computed sizes are exact, and no transform of the page's changes them.
  const [width, height] = [style.width, style.height].map(
    (px) => Number.parseFloat(px) / Number.parseFloat(style.columnGap) - 0.05,
  );
  if (room.matches("[data-fit] *")) return { width, height, sure: height, least: 0.5, most: 4.5 };
  return { ...FREE_ROOM, width, ...(room.matches("[data-fixed] *") && { height, sure: height, least: 0.5 }) };
}
