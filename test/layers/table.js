/** Who may import whom. `npm run lint` holds the code to this, and Biome forbids cycles. */

/** What follows from the rules alone. It is small, and so a browser can have it. */
const NO_SOLVER = ["core", "rules", "types", "spelling"];
const SERVICE = [...NO_SOLVER, "solvers", "engine", "input", "libraries"];
const ELEMENT = [...NO_SOLVER, "setup", "common"];

/**
 * A file is in the first layer whose pattern fits the start of its path. It may import its own layer, and the layers
 * and single files that are listed. `libraries` is anything from npm.
 */
// biome-ignore format: It is a table.
export const LAYERS = [
  // layer       its files                                   may import
  ["core",       "src/(core|words)/",                         []],
  ["solvers",    "src/games/(solvers|\\w+/(?!rules))",       ["core", "rules"]],
  ["rules",      "src/games/",                               ["core"]],
  ["types",      "src/types.ts",                             ["core", "rules"]],
  ["engine",     "src/engine/",                              ["core", "rules", "types", "solvers"]],
  ["spelling",   "src/input/(spelling|numbers|complaints)",  NO_SOLVER],
  ["input",      "src/input/",                               SERVICE],
  ["setup",      "src/setup/",                               NO_SOLVER],
  ["package",    "src/index.ts",                             SERVICE],
  ["http",       "src/http/",                                [...SERVICE, "src/assets/manifest.ts"]],
  ["mcp",        "src/mcp/",                                 [...SERVICE, "setup", "http"]],
  ["worker",     "src/worker.ts",                            [...SERVICE, "http", "mcp"]],
  ["assets",     "src/assets/",                              ["libraries"]],

  ["common",     "widget/common/",                           ELEMENT],
  ["tiny",       "widget/tiny/",                             ["core", "types", "common"]],
  ["boards",     "widget/boards/",                           ELEMENT],
  ["game",       "widget/game/",                             [...ELEMENT, "boards"]],
  ["entries",    "widget/(entries/|.*\\.d\\.ts)",            [...ELEMENT, "tiny", "boards", "game", "lesson", "package"]],
  ["lesson",     "widget/lesson/",                           [...ELEMENT, "boards"]],
  ["challenges", "widget/pages/challenges",                  [...ELEMENT, "widget/game/events.ts", "widget/pages/home/base.css", "widget/pages/home/qr.ts"]],
  ["marks",      "widget/pages/marks",                       [...ELEMENT, "boards", "lesson", "pages", "package"]],
  ["pages",      "widget/pages/",                            [...ELEMENT, "tiny", "game", "libraries", "widget/lesson/address.ts"]],
];

/** With these, text could be made into a position. The widget leaves that to `src/setup`, so there is one reading. */
export const NOT_FOR_THE_WIDGET = ["setUp", "toGame"];
