import { BOARD_NAMES, type BoardName } from "../../src/games/boards.js";
import type { Position } from "../../src/types.js";
import type { Board } from "./board.js";
import { grid } from "./grid.js";
import { line } from "./line.js";
import { numbers, piles } from "./piles.js";
import { pins } from "./pins.js";
import { stairs } from "./stairs.js";

const BOARDS: Record<BoardName, Board> = { piles, grid, line, pins, stairs };

/** The board that was asked for if it can draw this game, else another of the game's, else plain numbers. */
export function boardFor(name: BoardName, start: Position): Board {
  const boards = [name, ...BOARD_NAMES[start.game]].map((each) => BOARDS[each]);
  return boards.find((board) => board.fits(start)) ?? numbers;
}
