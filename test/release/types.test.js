import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("a program written against the released types still compiles", () => {
  // Inside the package, its own name resolves through `exports` to `dist`.
  const options = "--ignoreConfig --strict --noEmit --skipLibCheck --module nodenext --jsx preserve".split(
    " ",
  );
  const tsc = spawnSync("node_modules/.bin/tsc", [...options, "test/release/program.tsx"], {
    encoding: "utf8",
  });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});
