/** `/widget.js`: plays against the service in the folder that the script came from. */
import { fetchCatalogue } from "../common/language.js";
import { folderSource, ownFolder } from "../common/script.js";
import { install } from "../game/install.js";

const folder = ownFolder();

install({ ...folderSource(folder), catalogue: (language, api) => fetchCatalogue(folder, api, language) });
