/** Reads a board as a person would, from its described view, and with none of the widget's code. */

const listed = new WeakMap();

/** A node and all inside it, in order. */
export function nodesIn(node) {
  if (listed.has(node)) return listed.get(node);
  const nodes = [];
  const visit = (each) => {
    nodes.push(each);
    for (const child of each.children) if (typeof child === "object") visit(child);
  };
  visit(node);
  listed.set(node, nodes);
  return nodes;
}

/** The nodes that have this tag or class. */
export const all = (node, name) =>
  nodesIn(node).filter(({ selector }) => selector.includes(name) && selector.split(".").includes(name));

export const textOf = (node) => (typeof node === "object" ? node.children.map(textOf).join("") : node || "");

/** A data attribute that is `false` or `undefined` is left out of the page. */
export const has = (node, name) => (node.props[`data-${name}`] ?? false) !== false;

const numbersIn = (text) => `${text}`.split(" ").map(Number.parseFloat);

/** In em. A piece or its place is a square of `cell`. */
export function boxOf({ props }, cell) {
  const [x, y] = numbersIn(props["--at"]);
  const [[width], [height]] = [props["--width"] ?? cell, props["--height"] ?? cell].map(numbersIn);
  return { x, y, width, height };
}

export function holds(outer, inner) {
  const slack = 0.03;
  const isWithin = (at, size) =>
    inner[at] >= outer[at] - slack && inner[at] + inner[size] <= outer[at] + outer[size] + slack;
  return isWithin("x", "width") && isWithin("y", "height");
}

/** The boxes of a pile's pieces that have one of these states. `undefined` is a piece that nothing happens to. */
export function piecesOf(pile, states) {
  return all(pile, "token")
    .filter(({ props }) => states.includes(props["data-state"]))
    .map((token) => boxOf(token, pile.props["--cell"]));
}

const STANDING = [undefined, "landed", "taken", "moved"];
export const AFTER_DRAFT = [undefined, "landed", "coming"];

/** A grid's squares, each with the piles that it stands for. They are drawn from the top row down. */
export function squaresOf(grid) {
  const squares = all(grid, "square");
  const across = grid.props["--columns"] - 1;
  const up = squares.length / across;
  return squares.map((node, i) => ({ node, piles: [i % across, up - 1 - Math.floor(i / across)] }));
}

/** The lengths of the rows of standing pins, as they are read. */
export function rowsOf(board, fallen = ["gone"]) {
  const rows = [];
  let previous;
  for (const { props } of all(board, "stand")) {
    const pile = fallen.includes(props["data-state"]) ? undefined : props["data-pile"];
    if (pile !== undefined && pile === previous) rows[rows.length - 1]++;
    else if (pile !== undefined) rows.push(1);
    previous = pile;
  }
  return rows;
}

export function kindOf(board) {
  if (all(board, "stand").length > 0) return "pins";
  if (all(board, "line").length > 0) return "line";
  return all(board, "pile").length > 0 ? "piles" : "grid";
}

/** The sizes that the board shows, by pile. An empty pile of pins is not seen, and may be left off the end. */
export function pilesOf(board) {
  const kind = kindOf(board);
  if (kind === "line")
    return [all(board, "square").filter((square) => square.props["data-state"] === "said").length];
  if (kind === "grid") {
    const [{ props }] = all(board, "chessman");
    return [props["--x"] - 1, squaresOf(all(board, "grid")[0])[0].piles[1] - props["--y"]];
  }
  if (kind === "pins") {
    const standing = all(board, "stand").flatMap(({ props }) => props["data-pile"] ?? []);
    const count = Math.max(-1, ...standing) + 1;
    return Array.from({ length: count }, (_, pile) => standing.filter((each) => each === pile).length);
  }
  return all(board, "pile").map((pile) =>
    all(pile, "input").length > 0 ? Number(textOf(all(pile, "b")[0])) : piecesOf(pile, STANDING).length,
  );
}

/** `sides` has a row for each width, and in it a piece's side for each height. Where is one less than in a smaller box? */
export function shrinkings(sides, widths, heights) {
  return sides.flatMap((row, i) =>
    row.flatMap((side, j) => {
      const before = Math.max(sides[i - 1]?.[j] ?? 0, row[j - 1] ?? 0);
      return side < 0.999 * before ? `${widths[i]} × ${heights[j]}: ${side} after ${before}` : [];
    }),
  );
}
