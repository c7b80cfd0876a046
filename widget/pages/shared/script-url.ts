import { ownTag } from "../../common/script.js";

/** The build ends the address of each page's script with its release: `embed.js?v=1.2.3`. */
const release = new URL(ownTag()?.src ?? location.href).search;

/** The address of a script that a page loads later. It is of the page's own release, whatever the browser has cached. */
export function scriptUrl(file: string): string {
  return new URL(file + release, location.href).href;
}
