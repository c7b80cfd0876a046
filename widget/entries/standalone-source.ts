import * as engine from "../../src/index.js";
import { CATALOGUES } from "../../src/words/catalogues.js";
import type { Source } from "../common/service.js";

/** In a standalone script, the engine and the words are inside. */
export const source: Source = {
  service: () => "",
  engine: async () => engine,
  catalogue: async (language) => CATALOGUES[language],
};
