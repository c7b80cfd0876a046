/** `/lesson.standalone.js`: the game and the engine are inside, and nothing is ever requested. */
import { define } from "../common/element.js";
import { BeanstoneGame, TAG } from "../game/element.js";
import { openLinks } from "../lesson/fragment.js";
import { install } from "../lesson/install.js";
import { source } from "./standalone-source.js";

define(TAG, BeanstoneGame, source);
install(source);
openLinks();
