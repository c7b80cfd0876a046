import { answerAnalysis } from "../../src/engine/analysis.js";
import { answerMove } from "../../src/engine/move.js";
import { Work } from "../../src/engine/work.js";
import { LIBRARY_STEPS } from "../../src/limits.js";
import type { Service } from "./service.js";

const budget = (): Work => new Work(LIBRARY_STEPS);

/** The engine itself, in the page. */
export const local: Service = {
  move: async (position, level) => answerMove({ position, level }, budget()),
  async batch(positions): ReturnType<Service["batch"]> {
    const work = budget();
    return positions.map((position) => answerMove({ position, level: 1 }, work));
  },
  why: async (position, lang) => answerAnalysis({ position, lang }, budget()).explanation,
};
