/** These run in the page, so each uses nothing from outside itself. */

/**
 * Gives a `look` that notes in `faults` what cannot be seen in an element, and which of its buttons have moved since
 * `forget` was last called. In a window that the element should fill, its board and main buttons must be on the screen.
 */
export function onlookerOf(host, fillsWindow) {
  const LEAST_PX = 10;
  /** Hidden on purpose: words for screen readers, the move before last, and room that is kept for longer words. */
  const UNNEEDED = ".unseen, .older, .spacer, option, .token[data-side]";
  /** Long lists and tables may scroll, if a keyboard can get into them. */
  const MAY_SCROLL = "[tabindex='0'], .turns, .winning";
  const faults = new Map();
  const places = new Map();

  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) =>
      each.shadowRoot ? [each, ...within(each.shadowRoot)] : each,
    );
  const parentOf = (element) => element.parentElement ?? element.getRootNode().host;
  const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const nameOf = (element) =>
    `${element.localName}.${element.getAttribute("class") ?? parentOf(element).className}`;
  const note = (kind, element, detail) => {
    const key = `${kind}: ${nameOf(element)}`;
    if (!faults.has(key)) faults.set(key, `${key} "${element.textContent.slice(0, 40)}" ${detail}`);
  };
  const overhang = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    );

  function wordsBox(element) {
    const texts = [...element.childNodes].filter(
      (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
    );
    if (texts.length === 0) return undefined;
    const range = new Range();
    range.setStartBefore(texts[0]);
    range.setEndAfter(texts.at(-1));
    return range.getBoundingClientRect();
  }

  function checkType(element, pseudo) {
    const { content, fontSize, visibility } = getComputedStyle(element, pseudo);
    if (pseudo && (!/^"[^"]/.test(content) || visibility === "hidden")) return;
    if (Number.parseFloat(fontSize) < LEAST_PX - 0.01)
      note("too small", element, `${pseudo ?? ""} ${fontSize}`);
  }

  /** A line of text has some blank above and below its letters, which may be clipped. */
  function checkWhole(element, box, slack, from) {
    for (let outer = from; outer !== document.body; outer = parentOf(outer)) {
      if (getComputedStyle(outer).overflow === "visible") continue;
      if (outer.matches(MAY_SCROLL)) return;
      const lost = overhang(box, outer.getBoundingClientRect());
      if (lost > slack) return note("cut off", element, `by ${nameOf(outer)}, ${Math.round(lost)} px`);
    }
    const isNeededAtOnce = fillsWindow && element.matches(".main, .amount, [part=board]");
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    if (isNeededAtOnce && overhang(box, screen) > 1) note("off the screen", element, "");
  }

  /** A button is known by its words. Those that make a move change their words, and are known by their slots. */
  function checkPlace(button, box) {
    const row = button.closest(".actions:not(.ended)");
    const key = row ? [...row.children].indexOf(button) : (button.ariaLabel ?? button.textContent);
    if (!places.has(key)) places.set(key, { box, isMove: !!row });
    const { box: first } = places.get(key);
    if (Math.max(overhang(box, first), overhang(first, box)) > 1.5)
      note("moved", button, `from ${first.x},${first.y} to ${box.x},${box.y}`);
    if (row || button.ariaDisabled === "true") return;
    const covers = ({ box: other, isMove }) =>
      isMove &&
      box.left < other.right - 1 &&
      other.left < box.right - 1 &&
      box.top < other.bottom - 1 &&
      other.top < box.bottom - 1;
    if ([...places.values()].some(covers)) note("under the finger that moved", button, "");
  }

  function look() {
    scrollTo(0, 0);
    for (const element of within(host.shadowRoot)) {
      if (element.closest(UNNEEDED) || element.localName === "path" || !isShown(element)) continue;
      const words = wordsBox(element);
      if (words) {
        checkType(element);
        checkWhole(element, words, 0.25 * Number.parseFloat(getComputedStyle(element).fontSize), element);
      }
      if (element.matches("[data-caption], [data-letter], [data-take]"))
        for (const pseudo of ["::before", "::after"]) checkType(element, pseudo);
      if (!element.matches("button, input, select, svg, [part=board]")) continue;
      const box = element.getBoundingClientRect();
      if (!element.matches("svg.pin")) checkWhole(element, box, 1.5, parentOf(element));
      const keepsPlace = element.matches("[part=button]") && !element.closest("[part=board], .winning");
      if (keepsPlace) checkPlace(element, box);
    }
  }
  return { look, faults, within, isShown, forget: () => places.clear() };
}

/** Uses an element as a visitor might, and has the onlooker look after each press. `words` is its catalogue. */
export async function wanderIn(host, { look, within, isShown, forget }, { pick, oneIn }, words) {
  const named = (key) => ({ test: (text) => text === words[key] });
  const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
  const find = (selector) =>
    within(host.shadowRoot).filter((each) => each.matches(selector) && isShown(each));
  async function until(isReady) {
    const deadline = performance.now() + 20_000;
    while (!isReady()) {
      if (performance.now() > deadline) throw new Error(`It never came: ${isReady}`);
      await pause();
    }
    await new Promise(requestAnimationFrame);
    look();
  }

  /** Presses any one of the enabled buttons that fit, and says whether there was one. */
  async function press(selector, label = /^/) {
    const button = pick(
      find(selector).filter((each) => each.ariaDisabled !== "true" && label.test(each.textContent)),
    );
    if (!button) return false;
    button.click();
    await pause();
    look();
    return true;
  }

  async function stepThrough(most = 12) {
    for (let step = 0; step < most; step++) {
      if (oneIn(4)) await press("[part=board] button");
      if (oneIn(6)) await press("button", named("button.formula"));
      if (!(await press("button", named("button.next")))) return;
    }
  }

  async function readWhy() {
    if (!(await press("button", named("button.why")))) return;
    await until(() => find("[part=why]").length > 0);
    await stepThrough();
    await press("button", named("button.close"));
  }

  const canMove = () => find(".actions:not(.ended) [aria-disabled=false]").length > 0;
  async function move(isOver) {
    if (!(await press(".amount"))) {
      if (find(".main[aria-disabled=false]").every((main) => !main.closest(".actions")))
        await press("[part=board] .choice");
      if (oneIn(2)) await press(".pair");
      if (!(await press(".actions .main"))) await press(".step");
    }
    await until(() => canMove() || isOver());
  }

  async function playGame(game) {
    const isOver = () => !!game.history?.winner;
    await until(() => canMove() || isOver());
    if (!isOver()) await readWhy();
    while (!isOver()) {
      if (oneIn(4)) await readWhy();
      if (oneIn(4)) await press("button", named("button.hint"));
      await move(isOver);
    }
    await pause();
    look();
  }

  const WANDERS = {
    async game() {
      await playGame(host);
      await readWhy();
      await press("button", named("card.newGame"));
      await until(canMove);
      await move(() => !!host.history.winner);
    },
    async why() {
      await stepThrough();
      for (let i = 0; i < 3; i++) await press("button");
    },
    async review() {
      await stepThrough();
      await press("button[aria-pressed]");
    },
    async table() {
      await stepThrough(4);
      for (let i = 0; i < 8; i++) await press(oneIn(2) ? "[part=board] button" : "[part=button]");
    },
    async quiz() {
      for (let deal = 0; deal < 2; deal++) {
        await press("button", /first|second|先走|后走/i);
        forget();
        await playGame(find("beanstone-game")[0]);
        forget();
        if (deal === 0) await press(".main", /Next|下一题/);
      }
    },
    async learner() {
      const isOver = () => find("button").some((each) => /Play the machine|和机器玩/.test(each.textContent));
      await press("button", /^(Table|胜负表)$/);
      while (!isOver()) await move(isOver);
      await press("button", /^10$/);
      await until(canMove);
      await move(isOver);
    },
  };
  await until(
    () =>
      find("[part=board] :is(button, svg, b)").length > 0 &&
      !find("[part=status]").some((each) => each.textContent === "…"),
  );
  await WANDERS[host.localName.replace("beanstone-", "")]();
}
