/** Changing the page's address with no new entry in its history, and no faster than Safari allows. */
import { unescapeWork } from "../../src/setup/typed-query.js";

/**
 * Safari throws after 100 changes in 30 seconds. So only a burst of changes is made at once, and after that one
 * in each gap: at most 90 in that time.
 */
const BURST = 30;
const GAP_MS = 500;

/** When the changes so far would be over, if each took a gap. */
let busyUntil = 0;
/** The latest change, while it waits its turn. It is dropped if the reader goes elsewhere meanwhile. */
let waiting: { from: string; to: string } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The address as it will be once any waiting change has been made. */
export function currentAddress(): string {
  return waiting?.from === location.href ? waiting.to : location.href;
}

/** `address` may be relative. It is safe to call at every keystroke. */
export function replaceAddress(address: string): void {
  waiting = { from: location.href, to: new URL(address, location.href).href };
  makeChange();
}

function makeChange(): void {
  clearTimeout(timer);
  const address = currentAddress();
  const now = performance.now();
  const delay = busyUntil - BURST * GAP_MS - now;
  if (address !== location.href) {
    if (delay > 0) {
      timer = setTimeout(makeChange, delay);
      return;
    }
    busyUntil = Math.max(busyUntil, now) + GAP_MS;
    history.replaceState(history.state, "", address);
  }
  waiting = undefined;
}

/**
 * An address may have several fragments, `#rules#quiz-1x2y=…`. This gives what follows `label` in its own, or "" if
 * the address was cut off inside the label.
 */
export function readFragment(label: string): string | undefined {
  const parts = partsOfAddress();
  return parts[indexOfPart(parts, label)]?.slice(label.length);
}

/** Changes the fragment that starts with `label`, or with no value removes it. The rest stay as they are. */
export function replaceFragment(label: string, value?: string): void {
  const parts = partsOfAddress();
  const found = indexOfPart(parts, label);
  parts[found < 0 ? parts.length : found] = value ? label + value : "";
  replaceAddress(parts.join(""));
}

function partsOfAddress(): string[] {
  return unescapeWork(currentAddress()).split(/(?=#)/);
}

/** Before its hyphen, a label cannot be told from a page's own `#quiz`. */
function indexOfPart(parts: string[], label: string): number {
  const whole = parts.findIndex((part) => part.startsWith(label));
  const last = parts[parts.length - 1];
  return whole < 0 && last.includes("-") && label.startsWith(last) ? parts.length - 1 : whole;
}
