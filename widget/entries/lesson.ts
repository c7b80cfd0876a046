/** `/lesson.js`: the game and the teaching elements. The service and the engine are in this script's folder. */
import { define } from "../common/element.js";
import { folderSource, ownFolder } from "../common/script.js";
import { BeanstoneGame, TAG } from "../game/element.js";
import { install } from "../lesson/install.js";

const source = folderSource(ownFolder());
define(TAG, BeanstoneGame, source);
install(source);
