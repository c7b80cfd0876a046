/**
 * Text kept for the life of the tab, so that the next pupil at a shared computer does not inherit it. A browser may
 * refuse, as it does in a sandboxed frame, and then even looking at `sessionStorage` throws.
 */

export function readStored(name: string): string | undefined {
  try {
    return sessionStorage.getItem(keyFor(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** "" removes the text. It gives false if the browser refuses. */
export function store(name: string, text: string): boolean {
  try {
    if (text) sessionStorage.setItem(keyFor(name), text);
    else sessionStorage.removeItem(keyFor(name));
    return true;
  } catch {
    return false;
  }
}

export function canStore(): boolean {
  return store("trial", "1") && store("trial", "");
}

/** All the pages and frames of a site share one storage. */
function keyFor(name: string): string {
  return `beanstone ${location.pathname}${location.search} ${earlierTwinFrames()} ${name}`;
}

/** How many frames before this one show the same page. Other frames are not counted, since adverts come and go. */
function earlierTwinFrames(): number {
  let twins = 0;
  for (let index = 0; index < parent.length && parent !== window && parent[index] !== window; index++) {
    try {
      if (parent[index].location.href === location.href) twins++;
    } catch {
      // A frame from another site.
    }
  }
  return twins;
}
