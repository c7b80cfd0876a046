import { encode } from "uqr";
import { type Described, h } from "../../common/dom.js";

/** In squares. A scanner needs this much white around the code. */
const QUIET_ZONE = 4;
/** The most that a code can hold, of a link's characters, at the level of error correction used here. */
const CAPACITY = 2331;

/** A link as a QR code, black on white whatever the theme. A link that is too long has none. */
export function qrView(link: string, label: string): Described | undefined {
  if (link.length > CAPACITY) return undefined;
  const { data, size } = encode(link, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return h(
    "svg.qr",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label, "shape-rendering": "crispEdges" },
    h("path", { d: squares.join("") }),
  );
}
