/**
 * Describes elements and patches the DOM to match. Nodes that stay are kept, and with them the focus and
 * the live region. No markup is ever parsed, so text stays text and Trusted Types have nothing to refuse.
 */

type Props = Record<string, unknown>;

export interface Described {
  /** A tag and its classes: `button.main`. A node is kept only while this stays the same. */
  selector: string;
  props: Props;
  children: Child[];
}

/** What is absent still holds its place, so that its siblings are not rebuilt. */
export type Child = Described | string | false | undefined;

const described = new WeakMap<Node, Described>();

export function h(selector: string, props: Props = {}, ...children: Child[]): Described {
  return { selector, props, children };
}

export function patch(parent: ParentNode, children: Child[]): void {
  children.forEach((child, i) => {
    const old: ChildNode | undefined = parent.childNodes[i];
    const node = typeof child === "object" ? element(child, old) : text(child || "", old);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

function text(data: string, old: Node | undefined): Node {
  return old instanceof Text && old.data === data ? old : new Text(data);
}

function element(next: Described, old: Node | undefined): Node {
  const node =
    old && described.get(old)?.selector === next.selector ? (old as Element) : create(next.selector);
  const before = described.get(node)?.props ?? {};
  described.set(node, next);
  patch(node, next.children);
  for (const name in { ...before, ...next.props }) {
    const value = next.props[name];
    const properties = node as unknown as Props;
    if (/^(on|value$|checked$)/.test(name)) {
      if (properties[name] !== value) properties[name] = value;
    } else if (value === undefined || (value === false && !name.startsWith("aria")))
      node.removeAttribute(name);
    else if (value !== before[name]) node.setAttribute(name, `${value}`);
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
