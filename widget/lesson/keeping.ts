/**
 * Keeping a reader's work without storing it.
 *
 * - A page with `<html data-beanstone-address>`, as ours are, holds the work in its address: `#quiz-1x2y=…`.
 * - Any other page's address is its own. There, leaving with unsent work asks first.
 * - htmx and Turbo swap pages without leaving, so nothing can ask. The work then waits in memory for the reader
 *   to come back.
 */
import { toQuery } from "../../src/setup/link.js";
import { currentAddress, readFragment, replaceFragment } from "./address.js";

/** The labels in use on this page, so that two elements with one set-up do not share their work. */
const claimed = new Set<string>();
/** Work from pages that were swapped away, by page and label. */
const swappedAway = new Map<string, string>();
/** The work that would be lost with this tab, by page and label. */
const unsent = new Set<string>();

/** A frame's address does not outlast a reload of the page around it. */
export function keepsInAddress(): boolean {
  return parent === window && document.documentElement.hasAttribute("data-beanstone-address");
}

interface Place {
  /** As the element gave it. */
  label: string;
  /** The label, with a number after it if it is the second or a later one on the page. */
  name: string;
  /** The page that the element was on when it claimed the label. */
  page: string;
  /** The work as it was last read or kept. */
  query: string;
}

/** Keeps one element's work. */
export class Keeper {
  readonly #onArrival: () => void;
  #place: Place | undefined;
  /** Addresses that the reader left by a link within the page. Back leads to them, and their work is out of date. */
  readonly #leftBehind = new Set<string>();

  /** `onArrival` is called when an address with other work is opened in this tab. The element should `read` again. */
  constructor(onArrival: () => void) {
    this.#onArrival = onArrival;
  }

  /** Empty if no work was kept. Anyone can edit an address, so it must be checked. */
  read(label: string): URLSearchParams {
    const place = this.#claim(label);
    const kept = keepsInAddress() ? readFragment(`#${place.name}=`) : swappedAway.get(keyOf(place));
    place.query = kept ?? "";
    return new URLSearchParams(place.query);
  }

  /** Blank values are left out, so `{}` forgets the work. It is cheap to call at every drawing. */
  keep(label: string, work: object, { isUnsent = false } = {}): void {
    const place = this.#claim(label);
    const query = toQuery(work);
    const hasChanged = query !== place.query;
    place.query = query;
    if (keepsInAddress()) {
      if (hasChanged) replaceFragment(`#${place.name}=`, query);
      shareWithTranslations();
      return;
    }
    if (swappedAway.has(keyOf(place))) swappedAway.set(keyOf(place), query);
    markUnsent(place, isUnsent);
  }

  /** For when the element leaves its page. */
  release(): void {
    const place = this.#place;
    if (!place) return;
    // On the same page, it is the page's own script that has removed the element, and means the work to go.
    if (place.page === currentPage()) markUnsent(place, false);
    else swappedAway.set(keyOf(place), place.query);
    claimed.delete(place.name);
    removeEventListener("hashchange", this.#followAddress);
    this.#place = undefined;
  }

  #claim(label: string): Place {
    if (this.#place?.label === label) return this.#place;
    this.release();
    let name = label;
    for (let number = 2; claimed.has(name); number++) name = `${label}-${number}`;
    claimed.add(name);
    addEventListener("hashchange", this.#followAddress);
    this.#place = { label, name, page: currentPage(), query: "" };
    return this.#place;
  }

  /** A saved address brings its own work. A link within the page drops the work, which is then put back. */
  readonly #followAddress = ({ oldURL, newURL }: HashChangeEvent): void => {
    if (!this.#place || !keepsInAddress()) return;
    const { name, query } = this.#place;
    const arrived = readFragment(`#${name}=`);
    if (arrived && arrived !== query && !this.#leftBehind.has(newURL)) this.#onArrival();
    else if (query) {
      this.#leftBehind.add(oldURL);
      replaceFragment(`#${name}=`, query);
    }
  };
}

function currentPage(): string {
  return location.pathname + location.search;
}

function keyOf({ page, name }: Place): string {
  return `${page}#${name}`;
}

/** A link to this page in another language takes the work along. */
function shareWithTranslations(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]"))
    if (link.origin === location.origin) link.hash = new URL(currentAddress()).hash;
}

function markUnsent(place: Place, isUnsent: boolean): void {
  if (isUnsent) unsent.add(keyOf(place));
  else unsent.delete(keyOf(place));
  // A page that listens for this is slower to come back to, so it listens only while there is something to lose.
  if (unsent.size > 0) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
}

/** A listener for `beforeunload`. Older browsers need the second line. */
export function askFirst(event: Event): void {
  event.preventDefault();
  event.returnValue = true;
}
