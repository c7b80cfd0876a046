/**
 * What a framed page tells the page around it. Whoever frames it wrote its link, and learns only what an element
 * in their own page would tell them.
 */

export function passOnEvents(): void {
  for (const name of ["ready", "move", "change", "end", "help", "done", "error"]) {
    addEventListener(`beanstone-${name}`, (event) => {
      parent.postMessage({ type: event.type, detail: (event as CustomEvent).detail }, "*");
    });
  }
}

/**
 * Asks for more height whenever the page is too tall. What is sized to the window keeps to `--window`, the height
 * that the frame had of itself, or each answer would make the page taller again.
 */
export function askForHeight(): void {
  let hasAsked = false;
  let last = { width: 0, height: 0 };
  let own = 0;
  const measure = (): void => {
    // An answer makes a frame taller, but not wider too, as going full screen does.
    const isAnswer =
      hasAsked && innerHeight >= own && (innerWidth <= last.width || innerHeight === last.height);
    if (!isAnswer) own = innerHeight;
    last = { width: innerWidth, height: innerHeight };
    document.documentElement.style.setProperty("--window", `${own}px`);
  };
  measure();
  addEventListener("resize", measure);
  new ResizeObserver(([{ contentRect }]) => {
    const height = Math.ceil(contentRect.height);
    if (height <= innerHeight + 1) return;
    hasAsked = true;
    parent.postMessage({ type: "beanstone-resize", detail: { height } }, "*");
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(document.body);
}
