/** Fails if a file in `src` or `widget` imports what the table does not allow. */
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { findFaults } from "./faults.js";

const faults = ["src", "widget"]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll(sep, "/")}`),
  )
  .filter((file) => /\.(ts|css)$/.test(file))
  .flatMap((file) => findFaults(file, readFileSync(file, "utf8")));

if (faults.length > 0) {
  console.error(`${faults.join("\n")}\nThe layers are in test/layers/table.js.`);
  process.exitCode = 1;
}
