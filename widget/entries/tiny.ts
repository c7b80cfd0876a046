/** `/tiny.js`: the plain game, which asks the service in the script's folder for everything. */
import { isPlacing, placeGame } from "../common/place.js";
import { ownTag } from "../common/script.js";
import { BeanstoneTiny } from "../tiny/element.js";

const TAG = "beanstone-tiny";
const script = ownTag();

if (!customElements.get(TAG)) customElements.define(TAG, BeanstoneTiny);
// A cache plugin's bundle has neither our attributes nor our name, and stands where no game was meant to.
if (isPlacing(script) && script.matches("[src*=tiny],[data-game],[data-piles]"))
  placeGame(script, TAG, BeanstoneTiny.observedAttributes);
