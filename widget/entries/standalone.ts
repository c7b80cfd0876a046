/** `/widget.standalone.js`: the engine is inside, and nothing is ever requested. */
import * as engine from "../../src/index.js";
import { install } from "../game/install.js";

install({ service: () => "", engine: async () => engine });
