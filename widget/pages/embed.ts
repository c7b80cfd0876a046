/** `/embed`: the game alone, set up by the query and scaled to its window. */
import { plain } from "../../src/input/spelling.js";
import { ATTRIBUTES, chooseLang } from "../settings.js";

const BASE_PX = 16;
/** The narrowest that the game is made, in em, in order to fill a tall window. */
const NARROWEST = 26;
/** The share of the window's height to fill. */
const FILL = 0.9;

const game = document.createElement("beanstone-game");
const query = [...new URLSearchParams(location.search)];
// A link must not be able to send the page's requests to another host.
for (const name of ATTRIBUTES.filter((attribute) => attribute !== "api")) {
  const values = query.filter(([key]) => plain(key) === name).map(([, value]) => value);
  if (values.length > 0) game.setAttribute(name, values.join());
}
document.documentElement.lang = chooseLang([game.lang, ...navigator.languages]);
document.querySelector("main")?.append(game);

const explanation = (): HTMLElement | null | undefined => game.shadowRoot?.querySelector("[part=why]");

/** The share of the window that the game takes. An explanation is scrolled to, not made room for. */
function share(): number {
  return (game.offsetHeight - (explanation()?.offsetHeight ?? 0)) / innerHeight;
}

/** The largest size at which the game fits, but never smaller than usual: past that the page scrolls. */
function fit(): void {
  const resize = (px: number): void => game.style.setProperty("--beanstone-size", `${px}px`);
  let px = Math.max(Math.floor(innerWidth / NARROWEST), BASE_PX);
  for (resize(px); px > BASE_PX && share() > FILL; ) resize(--px);
}

function matchBackground(): void {
  const frame = game.shadowRoot?.querySelector("[part=game]");
  if (frame) document.body.style.setProperty("--paper", getComputedStyle(frame).backgroundColor);
}

let wasExplaining = false;
new ResizeObserver(() => {
  // A line of text more or less must not move the board, so only a large change counts. It is made a frame
  // later, since resizing inside the observer's own callback is reported as a loop.
  if (share() > 1 || share() < FILL ** 3) requestAnimationFrame(fit);
  // Not scrollIntoView, which would scroll the page around a frame too.
  const panel = explanation();
  if (panel && !wasExplaining) scrollBy(0, panel.getBoundingClientRect().top - (1 - FILL) * innerHeight);
  wasExplaining = !!panel;
}).observe(game);
addEventListener("resize", fit);
game.addEventListener("beanstone-ready", fit);
// The game's theme may be fixed, or may follow the system at any time.
new MutationObserver(matchBackground).observe(game.shadowRoot as Node, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-dark"],
});
