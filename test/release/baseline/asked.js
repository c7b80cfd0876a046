/** All that the release was asked. Its answers are in `../recorded`. */
import * as playing from "./requests.js";
import * as teaching from "./teaching-requests.js";
import * as tools from "./tool-requests.js";

export { IN_THE_PACKAGE, OVER_HTTP } from "./largest.js";
export const REQUESTS = [playing, teaching, tools].flatMap((each) => each.REQUESTS);
