/**
 * Reading and pressing a described view, a tree of `h(...)`, with no browser. It knows nothing of style sheets, layout
 * or focus, so it counts as shown whatever is described.
 *
 *     const view = viewOf(() => frameView(controller));
 *     view.press("Hint");
 *     expect(view.one("[part=status]").text).toContain("take 3");
 */

/** Their text runs on from their neighbours'. Any other tag's is set apart by spaces. */
const INLINE = ["a", "b", "em", "i", "mark", "span", "strong", "sub", "sup"];

/** The value that the DOM would have for an attribute, or `undefined` if it would have none. */
function attributeOf({ props }, name) {
  const value = props[name];
  const isAbsent = value === undefined || (value === false && !name.startsWith("aria"));
  return isAbsent ? undefined : `${value}`;
}

/** Whether a node fits one part of a selector, such as `button.main[data-take="2"]`. */
function fits(node, part) {
  const [tag, ...classes] = node.selector.split(".");
  const [wantedTag, ...wantedClasses] = part.split("[")[0].split(".");
  const hasAttribute = ([, name, wanted]) => {
    const value = attributeOf(node, name);
    return wanted === undefined ? value !== undefined : value === wanted;
  };
  return (
    [tag, "", "*"].includes(wantedTag) &&
    wantedClasses.every((name) => classes.includes(name)) &&
    [...part.matchAll(/\[([\w-]+)(?:="?(.*?)"?)?\]/g)].every(hasAttribute)
  );
}

function rawText(child) {
  if (typeof child !== "object") return child || "";
  const text = child.children.map(rawText).join("");
  return INLINE.includes(child.selector.split(".")[0]) ? text : ` ${text} `;
}

const isNamed = (name, wanted) => (wanted instanceof RegExp ? wanted.test(name) : name === wanted);

class View {
  #draw;
  #parent;

  constructor(draw, parent) {
    this.#draw = draw;
    this.#parent = parent;
  }

  get props() {
    return this.#draw().props;
  }

  /** With each run of white space as one space. */
  get text() {
    return rawText(this.#draw()).replace(/\s+/g, " ").trim();
  }

  /** What a screen reader calls it. */
  get name() {
    return this.props["aria-label"] ?? this.text;
  }

  get isDisabled() {
    return Boolean(this.props["aria-disabled"] || this.props.disabled);
  }

  #descendants() {
    const nodes = this.#draw().children.filter((child) => typeof child === "object");
    return nodes.map((node) => new View(() => node, this)).flatMap((view) => [view, ...view.#descendants()]);
  }

  /** Whether it fits the last of the parts, and its ancestors the others. */
  #matches(parts) {
    if (!fits(this.#draw(), parts.at(-1))) return false;
    const outer = parts.slice(0, -1);
    if (outer.length === 0) return true;
    for (let view = this.#parent; view; view = view.#parent) if (view.#matches(outer)) return true;
    return false;
  }

  /**
   * All within it that a selector finds: tags, `.class`, `[name]`, `[name=value]`, and spaces for descendants. With
   * `name`, a string or a pattern, only those so named. They stay as they were drawn: find them again after a change.
   */
  all(selector, name) {
    const parts = selector.match(/(\[.*?\]|\S)+/g);
    return this.#descendants().filter(
      (view) => view.#matches(parts) && (name === undefined || isNamed(view.name, name)),
    );
  }

  /** It throws unless there is exactly one. */
  one(selector, name) {
    const found = this.all(selector, name);
    if (found.length === 1) return found[0];
    throw new Error(`There are ${found.length} of ${selector} ${name ?? ""} in: ${this.text}`);
  }

  has(selector, name) {
    return this.all(selector, name).length > 0;
  }

  texts(selector) {
    return this.all(selector).map((view) => view.text);
  }

  button(name) {
    return this.one("button", name);
  }

  /** Sends an event, which bubbles. It gives the event, with `defaultPrevented` and `cancelBubble` as they end up. */
  send(type, fields = {}) {
    const event = {
      type,
      target: { ...this.props },
      defaultPrevented: false,
      cancelBubble: false,
      preventDefault: () => Object.assign(event, { defaultPrevented: true }),
      stopPropagation: () => Object.assign(event, { cancelBubble: true }),
      ...fields,
    };
    for (let view = this; view && !event.cancelBubble; view = view.#parent) view.props[`on${type}`]?.(event);
    return event;
  }

  /** Clicks the button of this name or, with no name, this node. It throws if that is disabled. */
  press(name) {
    const target = name === undefined ? this : this.button(name);
    if (target.isDisabled) throw new Error(`${target.name} is disabled.`);
    return target.send("click", { detail: 1 });
  }

  key(key, fields) {
    return this.send("keydown", { key, ...fields });
  }

  /** Gives a field or a menu a new value. */
  fill(value) {
    for (const type of ["input", "change"]) this.send(type, { target: { ...this.props, value } });
  }
}

/** It takes a tree or a list of them, or else a function that draws one, and then draws afresh at each use. */
export function viewOf(described) {
  const draw = typeof described === "function" ? described : () => described;
  return new View(() => ({ selector: "div", props: {}, children: [draw()].flat() }));
}
