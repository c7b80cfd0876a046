/** `/widget.standalone.js`: the engine is inside, and nothing is ever requested. */
import { install } from "../game/install.js";
import { source } from "./standalone-source.js";

install(source);
