/** `/lesson.js`: the teaching elements. The service, the engine and the game come from this script's folder. */
import { folderSource, importer, ownFolder, ownTag } from "../common/script.js";
import { gameScript } from "../lesson/game-script.js";
import { install } from "../lesson/install.js";

const folder = ownFolder();
gameScript.load = importer(`${folder}widget.js`);
install(folderSource(folder), ownTag());
