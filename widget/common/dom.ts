/**
 * Describes elements and patches the DOM to match. Nodes that stay are kept, and with them the focus and
 * the live regions. No markup is ever parsed, so text stays text and Trusted Types have nothing to refuse.
 */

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

/** A page translator rewrites texts, or swaps them for nodes of its own. One that has not changed is left to it. */
export function patch(parent: ParentNode, children: Child[]): void {
  const before = drawn.get(parent);
  const nodes = children.map((child, i) =>
    typeof child === "object" ? element(child, before?.[i]) : text(child || "", before?.[i]),
  );
  if (before?.length === nodes.length && nodes.every((node, i) => node === before[i])) return;
  drawn.set(parent, nodes);
  const isInStep = before?.length === parent.childNodes.length;
  nodes.forEach((node, i) => {
    const old: ChildNode | undefined = parent.childNodes[i];
    if (!old) parent.append(node);
    else if (node !== old && !(isInStep && node === before[i] && !described.has(old))) old.replaceWith(node);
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
    if (/^(on|value$|checked$)/.test(name)) {
      if (node[name] !== value) node[name] = value;
    } else if (value !== before[name]) {
      if (name.startsWith("--")) node.style.setProperty(name, `${value ?? ""}`);
      else if (value === undefined || (value === false && !name.startsWith("aria")))
        node.removeAttribute(name);
      else node.setAttribute(name, `${value}`);
    }
  }
  return node;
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
