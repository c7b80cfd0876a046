import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the compiler refuses an optional field that a reply's schema lacks, however deep", () => {
  const folder = mkdtempSync(join(tmpdir(), "beanstone-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ["src", "tsconfig.json", "package.json"])
    cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  appendFileSync(join(folder, "src/types.ts"), "export interface Turn { planted?: number }");
  const { stdout } = spawnSync("npx", ["tsc", "--noEmit", "-p", folder], { encoding: "utf8" });
  expect(stdout).toMatch(/reply-schemas\.ts.*'planted' is missing/s);
});
