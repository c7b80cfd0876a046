/** `/lesson.standalone.js`: the game and the engine are inside, and nothing is ever requested. */
import * as engine from "../../src/index.js";
import { define } from "../common/element.js";
import type { Source } from "../common/service.js";
import { BeanstoneGame, TAG } from "../game/element.js";
import { openLinks } from "../lesson/fragment.js";
import { install } from "../lesson/install.js";

const source: Source = { service: () => "", engine: async () => engine };
define(TAG, BeanstoneGame, source);
install(source);
openLinks();
