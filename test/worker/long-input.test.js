/** How long the readers take is the benchmark's affair. Here they must only answer, and briefly. */
import { expect, test } from "vitest";
import app from "../../src/worker.js";
import { runsOf } from "../support/readers.js";
import { requestReadersFrom } from "../support/request-readers.js";

const readers = await requestReadersFrom(
  (path) => import(/* @vite-ignore */ `${process.cwd()}/src/${path}.ts`),
);
const runs = runsOf(3000);

test.for(Object.keys(readers))(
  "%s: a long run of any character is read, or refused in a short message",
  (name) => {
    const refusals = runs
      .map((run) => JSON.stringify(readers[name](run)))
      .filter((text) => /error/i.test(text));
    expect(Math.max(0, ...refusals.map(({ length }) => length))).toBeLessThan(2000);
    expect(refusals.join()).not.toContain("The service failed");
  },
);

test.for(["", "--", "piles=", '{"piles":"'])(
  "a body of %j and a long run is never a fault",
  async (start) => {
    for (const run of runs) {
      const response = await app.request("/move", { method: "POST", body: start + run });
      expect(response.status).toBeLessThan(500);
      if (!response.ok) expect((await response.text()).length).toBeLessThan(2000);
    }
  },
);
