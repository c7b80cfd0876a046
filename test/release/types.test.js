import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("programs written against the released types still compile", () => {
  // Inside the package, its own name resolves through `exports` to `dist`.
  const options = "--ignoreConfig --strict --noEmit --skipLibCheck --module nodenext --jsx preserve".split(
    " ",
  );
  const programs = ["playing", "teaching", "listing"].map((name) => `test/release/baseline/${name}.tsx`);
  const tsc = spawnSync("node_modules/.bin/tsc", [...options, ...programs], {
    encoding: "utf8",
  });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});
