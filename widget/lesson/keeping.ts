/**
 * Keeping a reader's work through a reload, as text. Each page has one place for it:
 *
 * - A page with `<html data-beanstone-address>`, as ours are, holds the work in its address: `#quiz-1x2y=…`.
 * - Any other page's address is its own, and a frame's does not outlast a reload. There the tab holds the work.
 */
import { currentAddress, readFragment, replaceFragment } from "./address.js";
import { canStore, readStored, store } from "./tab-storage.js";

/** The labels in use on this page, so that two elements with one set-up do not share their work. */
const claimed = new Set<string>();

export function keepsInAddress(): boolean {
  return parent === window && document.documentElement.hasAttribute("data-beanstone-address");
}

interface Place {
  /** As the element gave it. */
  label: string;
  /** The label, with a number after it if it is the second or a later one on the page. */
  name: string;
  /** The work as it was last read or kept. */
  work: string;
}

/** Keeps one element's work. */
export class Keeper {
  /** Whether the browser will not store the work, so that the reader must be warned. */
  isRefused = false;
  readonly #onArrival: () => void;
  #place: Place | undefined;
  /** Addresses that the reader left by a link within the page. Back leads to them, and their work is out of date. */
  readonly #leftBehind = new Set<string>();
  /** Each keeper has a listener of its own, so that it removes no other's. */
  readonly #askFirst = (event: Event): void => askFirst(event);

  /** `onArrival` is called when an address with other work is opened in this tab. The element should `read` again. */
  constructor(onArrival: () => void) {
    this.#onArrival = onArrival;
  }

  /** Nothing if no work was kept, and "" if all of it was cut off. Anyone can edit it, so it must be checked. */
  read(label: string): string | undefined {
    const place = this.#claim(label);
    const work = keepsInAddress() ? readFragment(`#${place.name}=`) : readStored(place.name);
    place.work = work ?? "";
    return work;
  }

  /** "" forgets the work. If work that `isUnsent` cannot be kept, leaving the page asks first. */
  keep(label: string, work: string, { isUnsent = false } = {}): void {
    const place = this.#claim(label);
    if (work !== place.work) {
      place.work = work;
      if (keepsInAddress()) replaceFragment(`#${place.name}=`, work);
      else this.isRefused = !store(place.name, work);
    }
    if (keepsInAddress()) shareWithTranslations();
    if (isUnsent && this.isRefused) addEventListener("beforeunload", this.#askFirst);
    else removeEventListener("beforeunload", this.#askFirst);
  }

  /** For when the element leaves its page. The work stays, for the next element with that label. */
  release(): void {
    if (!this.#place) return;
    claimed.delete(this.#place.name);
    removeEventListener("hashchange", this.#followAddress);
    removeEventListener("beforeunload", this.#askFirst);
    this.#place = undefined;
  }

  #claim(label: string): Place {
    if (this.#place?.label === label) return this.#place;
    this.release();
    let name = label;
    for (let number = 2; claimed.has(name); number++) name = `${label}-${number}`;
    claimed.add(name);
    if (keepsInAddress()) addEventListener("hashchange", this.#followAddress);
    else this.isRefused = !canStore();
    this.#place = { label, name, work: "" };
    return this.#place;
  }

  /** A saved address brings its own work. A link within the page drops the work, which is then put back. */
  readonly #followAddress = ({ oldURL, newURL }: HashChangeEvent): void => {
    const { name, work } = this.#place as Place;
    const arrived = readFragment(`#${name}=`);
    if (arrived && arrived !== work && !this.#leftBehind.has(newURL)) this.#onArrival();
    else if (work) {
      this.#leftBehind.add(oldURL);
      replaceFragment(`#${name}=`, work);
    }
  };
}

/** A link to this page in another language takes the work along. */
function shareWithTranslations(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]"))
    if (link.origin === location.origin) link.hash = new URL(currentAddress()).hash;
}

/** A listener for `beforeunload`. Older browsers need the second line. */
export function askFirst(event: Event): void {
  event.preventDefault();
  event.returnValue = true;
}
