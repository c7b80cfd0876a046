/** `/widget.standalone.js`: the engine is inside, and nothing is ever requested. */
import * as engine from "../../src/index.js";
import { CATALOGUES } from "../../src/words/catalogues.js";
import { install } from "../game/install.js";

install({
  service: () => "",
  engine: async () => engine,
  catalogue: async (language) => CATALOGUES[language],
});
