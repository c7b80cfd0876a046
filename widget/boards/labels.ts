/**
 * What stands beside each of several piles: its name and size at the left, and at the right a switch such as
 * "Merge here", if a move can bring the pile in. Beside small pieces these give way, and words that then do not fit
 * become a number and a sign. So no language makes small pieces smaller.
 */
import { largest } from "../../src/core/piles.js";
import { RULES } from "../../src/games/rules.js";
import { widthInEm } from "../common/figure.js";
import { clamp, FREE_ROOM } from "../common/fit.js";
import type { Scene } from "./board.js";
import { switchLabel } from "./fields.js";

export interface Labels {
  /** The share of its full size that their type has. */
  scale: number;
  nameWidth: number;
  switchWidth: number;
}

/** At full size. */
export const LABEL_HEIGHT = 2.2;
export const NO_LABELS: Labels = { scale: 1, nameWidth: 0, switchWidth: 0 };

/**
 * Labels are full beside a pile of the first height, compact beside one of the second, and otherwise cramped. So they
 * give way only to pieces that a finger could not hit otherwise. The heights are multiples of the smallest type.
 */
const FROM_HEIGHT = { full: 2.5, compact: 2 };
const COMPACT: Labels = { scale: 0.8, nameWidth: 2.65, switchWidth: 2.6 };
const CRAMPED: Labels = { scale: 0.55, nameWidth: 2, switchWidth: 1.6 };
/** Full labels are as wide as their words, within this range. */
const FULL_WIDTH = { least: 3.2, most: 5 };
/** The type of the words, as a share of the labels' scale. */
const WORD_TYPE = 0.75;
/** Of a switch, in its own type. */
const BORDERS = 0.5;

/** For any height of a pile, the labels beside it. */
export function labelsOf(scene: Scene): (pileHeight: number) => Labels {
  const needed = wordWidths(scene, 1);
  const fullWidth = (width: number): number => clamp(FULL_WIDTH.least, width, FULL_WIDTH.most);
  const full = { scale: 1, nameWidth: fullWidth(needed.name), switchWidth: fullWidth(needed.switch) };
  // On a projector, labels still need their share of an em.
  const unit = Math.max(scene.room.smallestType, FREE_ROOM.smallestType);
  return (pileHeight) => {
    const smaller = pileHeight >= FROM_HEIGHT.compact * unit ? COMPACT : CRAMPED;
    const labels = pileHeight >= FROM_HEIGHT.full * unit ? full : smaller;
    return needed.switch > 0 ? labels : { ...labels, switchWidth: 0 };
  };
}

export function widthOf({ nameWidth, switchWidth }: Labels): number {
  return nameWidth + switchWidth;
}

/** Which of the labels have room for their words. */
export function wordsThatFit(scene: Scene, labels: Labels): { name: boolean; switch: boolean } {
  const needed = wordWidths(scene, labels.scale);
  const isTall = labels.scale > CRAMPED.scale;
  return {
    name: isTall && needed.name <= labels.nameWidth,
    switch: isTall && needed.switch <= labels.switchWidth,
  };
}

/** The size of the words' type. */
export function typeOf({ room }: Scene, scale: number): number {
  return Math.max(WORD_TYPE * scale, room.smallestType);
}

/** A name has one line, and a switch two. Words without a space, as in Chinese, break in the middle. */
function wordWidths(scene: Scene, scale: number): { name: number; switch: number } {
  const { start, words } = scene;
  const name = words.say(RULES[start.game].pileName(start.piles.length - 1));
  const label = switchLabel(scene);
  const parts = label.split(" ").map(widthInEm);
  const line = parts.length > 1 ? largest(parts) : Math.ceil(parts[0] / 2);
  const type = typeOf(scene, scale);
  return { name: widthInEm(name) * type, switch: label ? (line + BORDERS) * type : 0 };
}
