/**
 * Describes elements and patches the DOM to match. Nodes that stay are kept, and with them the focus and
 * the live regions. No markup is ever parsed, so text stays text and Trusted Types have nothing to refuse.
 */
import { areSame } from "../../src/core/piles.js";

/**
 * Attributes, but for `on…`, `value` and `checked`, which are properties, and `--name`, a custom property
 * (a strict CSP refuses the `style` attribute). `undefined` leaves one out, as does `false` outside ARIA.
 */
export type Props = Record<string, unknown>;

export interface Described {
  /** A tag and its classes: `button.main`. A node is kept only while this stays the same. */
  selector: string;
  props: Props;
  children: Child[];
}

/** What is absent still holds its place, so that its siblings are not rebuilt. */
export type Child = Described | string | false | undefined;

/** What each node was last drawn from, and the nodes that each parent was last given. */
const described = new WeakMap<Node, Described | string>();
const drawn = new WeakMap<Node, Node[]>();

export function h(selector: string, props: Props = {}, ...children: Child[]): Described {
  return { selector, props, children };
}

/** Makes a parent's nodes match these children. Each child is compared with the one that was at its index. */
export function patch(parent: ParentNode, children: Child[]): void {
  const before = drawn.get(parent) ?? [];
  const nodes = children.map((child, i) =>
    typeof child === "object" ? element(child, before[i]) : text(child || "", before[i]),
  );
  if (drawn.has(parent) && areSame(nodes, before)) return;
  drawn.set(parent, nodes);
  const isInStep = before.length === parent.childNodes.length;
  nodes.forEach((node, i) => {
    const present: ChildNode | undefined = parent.childNodes[i];
    // A page translator swaps texts for nodes of its own. Its node stays for as long as our text is the same.
    const isTranslated = isInStep && node === before[i] && !described.has(present);
    if (!present) parent.append(node);
    else if (present !== node && !isTranslated) present.replaceWith(node);
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}

function text(data: string, old: Node | undefined): Node {
  const node = old && described.get(old) === data ? old : new Text(data);
  described.set(node, data);
  return node;
}

function element(next: Described, old: Node | undefined): Node {
  const last = (old && described.get(old)) as Described | undefined;
  const isKept = last?.selector === next.selector;
  const node = (isKept ? old : create(next.selector)) as HTMLElement & Props;
  const before = isKept ? last.props : {};
  described.set(node, next);
  patch(node, next.children);
  for (const name in { ...before, ...next.props }) {
    const value = next.props[name];
    const isProperty = name.startsWith("on") || name === "value" || name === "checked";
    // The reader can change a property, so it is compared with the node's own.
    if (isProperty && value !== node[name]) node[name] = value;
    if (!isProperty && value !== before[name]) setAttribute(node, name, value);
  }
  return node;
}

function setAttribute(node: HTMLElement, name: string, value: unknown): void {
  const isLeftOut = value === undefined || (value === false && !name.startsWith("aria"));
  if (name.startsWith("--")) node.style.setProperty(name, `${value ?? ""}`);
  else if (isLeftOut) node.removeAttribute(name);
  else node.setAttribute(name, `${value}`);
}

function create(selector: string): Element {
  const [tag, ...classes] = selector.split(".");
  const isSvg = tag === "svg" || tag === "path";
  const node = isSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (classes.length > 0) node.classList.add(...classes);
  return node;
}
