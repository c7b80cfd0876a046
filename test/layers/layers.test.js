import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findFaults } from "./faults.js";

/** The faults of a new file in `folder` that imports `target`. */
const plant = (folder, target, names = "{ planted }") =>
  findFaults(`${folder}/planted.ts`, `import ${names} from "./${posix.relative(folder, target)}";`);

test.for([
  ["src/core", "widget/common/dom.js"],
  ["src/core", "src/games/rules.js"],
  ["src/core", "src/types.js"],
  ["src/games", "src/mcp/tools.js"],
  ["src/games", "src/games/nim/solver.js"],
  ["src/games/nim", "src/engine/move.js"],
  ["src/engine", "src/input/spelling.js"],
  ["src/input", "src/http/operations.js"],
  ["src/input", "src/setup/link.js"],
  ["src/setup", "src/engine/deal.js"],
  ["src/setup", "src/input/reader.js"],
  ["src/http", "src/mcp/tools.js"],
  ["src/mcp", "widget/common/dom.js"],
  ["widget/common", "widget/boards/scene.js"],
  ["widget/tiny", "src/games/rules.js"],
  ["widget/boards", "widget/game/controller.js"],
  ["widget/game", "src/index.js"],
  ["widget/game", "widget/lesson/element.js"],
  ["widget/lesson", "widget/game/controller.js"],
  ["widget/lesson", "src/engine/table.js"],
  ["widget/pages", "src/games/solvers.js"],
  ["widget/pages/home", "src/index.js"],
  ["widget/pages/home", "widget/lesson/element.js"],
  ["widget/pages/challenges", "widget/game/controller.js"],
])("%s may not import %s", ([folder, target]) => {
  expect(plant(folder, target)).toEqual([expect.stringContaining("may not import")]);
});

test.for([
  ["src/mcp", "src/setup/link.js"],
  ["src/games", "src/games/nim/rules.js"],
  ["widget/pages/marks", "src/index.js"],
  ["widget/pages/challenges", "widget/game/events.js"],
])("%s may import %s", ([folder, target]) => {
  expect(plant(folder, target)).toEqual([]);
});

test.for([
  'import type { Tool } from "../mcp/tool.js";',
  'import {\n  a,\n  type B,\n} from "../mcp/tool.js";',
  'import {\n  a, // It\'s a.\n  /* b */ b,\n} from "../mcp/tool.js";',
  'import * as tools from "../mcp/tools.js";',
  'export * from "../mcp/tools.js";',
  'import "../mcp/tools.js";',
  'const tools = await import("../mcp/tools.js");',
  '@import "../lesson/styles.css";',
  'import { Hono } from "hono";',
])("it sees %j", (code) => {
  expect(findFaults("src/core/planted.ts", code)).toHaveLength(1);
});

test("the widget may not read a set-up by itself", () => {
  expect(plant("widget/game", "src/games/set-up.js", "{ REQUIRED, setUp as start }")).toHaveLength(1);
  expect(plant("src/setup", "src/games/set-up.js", "{ setUp }")).toEqual([]);
});

test("the command fails on a planted import, and on a folder that has no layer", () => {
  const cwd = mkdtempSync(join(tmpdir(), "beanstone-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const folder of ["src/http", "widget/new"]) {
    mkdirSync(join(cwd, folder), { recursive: true });
    writeFileSync(join(cwd, folder, "a.ts"), 'import "../mcp/tools.js";');
  }
  const { status, stderr } = spawnSync("node", [resolve("test/layers/check.js")], { cwd, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toContain("src/http/a.ts imports src/mcp/tools.ts, but http may not import mcp.");
  expect(stderr).toContain("widget/new/a.ts is in no layer.");
});
