/** `/widget.js`: plays against the service in the folder that the script came from. */
import { folderSource, ownFolder } from "../common/script.js";
import { install } from "../game/install.js";

install(folderSource(ownFolder()));
