/** How long the readers take is the benchmark's affair. Here they must only answer, and briefly. */
import { expect, test } from "vitest";
import { Fault } from "../../src/core/fault.js";
import { READERS, runsOf } from "../support/readers.js";

const runs = runsOf(4000);

test.for(Object.keys(READERS))(
  "%s: a long run of any character is read, or refused in a short message",
  (name) => {
    const messages = runs.map(READERS[name]).map((result) => (result instanceof Fault ? result.message : ""));
    expect(Math.max(...messages.map(({ length }) => length))).toBeLessThan(500);
  },
);
