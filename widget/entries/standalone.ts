/** `/widget.standalone.js`: the engine is inside, and nothing is ever requested. */
import { install } from "../install.js";
import { local } from "../service/local.js";

install(() => local);
