/** `/widget.js`: plays against the service in the folder that the script came from. */
import { install } from "../install.js";
import { remote } from "../service/remote.js";

// A module has no `currentScript`, and a classic script cannot parse `import.meta`. A stack names the file.
const source =
  (document.currentScript as HTMLScriptElement | null)?.src || new Error().stack?.match(/http\S+/)?.[0];

install((api) => remote(api || `${new URL(".", source)}`));
