import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { RELEASES } from "./releases.js";

test("programs written against the released types still compile", () => {
  // Inside the package, its own name resolves through `exports` to `dist`.
  const options = "--ignoreConfig --strict --noEmit --skipLibCheck --module nodenext --jsx preserve".split(
    " ",
  );
  const programs = Object.keys(RELEASES).map((release) => `test/release/${release}/program.tsx`);
  const tsc = spawnSync("node_modules/.bin/tsc", [...options, ...programs], {
    encoding: "utf8",
  });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});
