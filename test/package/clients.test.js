/** The docs' clients, and the tools that read `/openapi.json`, against the built Worker. */
import { execFile, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { moves as listMoves, solve } from "../../src/index.js";
import { example } from "../support/docs.js";
import { apply, legalMoves } from "../support/games.js";
import { search } from "../support/search.js";
import { useService } from "../support/service.js";
import { USUAL } from "../support/tournament.js";

const service = useService();
const folder = mkdtempSync(join(tmpdir(), "beanstone-"));
afterAll(() => rmSync(folder, { recursive: true }));

const env = {
  ...process.env,
  NO_COLOR: "1",
  REDOCLY_TELEMETRY: "off",
  REDOCLY_SUPPRESS_UPDATE_NOTICE: "true",
};
const run = async (command, ...args) =>
  (await promisify(execFile)(command, args, { cwd: folder, env })).stdout;
const write = (name, text) => writeFileSync(join(folder, name), text);
const words = (fields) => Object.entries(fields).map(([name, value]) => `${name}=${value}`);

describe.each([
  ["play.mjs", ["node"]],
  ["play.py", ["python3", "-u"]],
])("%s", (name, [command, ...flags]) => {
  function start(position, url = service.url) {
    write(name, example("docs/clients.md", name));
    const child = spawn(command, [...flags, name, ...words(position)], {
      cwd: folder,
      env: { ...env, BEANSTONE: url },
    });
    onTestFinished(() => child.kill());
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    return { hear: async () => (await lines.next()).value, type: (line) => child.stdin.write(`${line}\n`) };
  }

  const expectToHear = async (hear, ...texts) => {
    for (const line of texts.join("\n").split("\n")) expect(await hear()).toBe(line);
  };

  const starts = Object.entries(USUAL).map(([game, fields], i) => ({
    game,
    ...fields,
    last: i % 2 ? "wins" : "loses",
    lang: ["en", "zh", "es"][i % 3],
  }));
  test.each(starts)("plays %j to the end, in words", async (request) => {
    const { hear, type } = start(request, `${service.url}/`);
    const { lang } = request;
    let { position } = solve(request);
    let mover = "You";
    for (; legalMoves(position).length > 0; mover = mover === "I" ? "You" : "I") {
      const { moves, rules } = listMoves({ ...position, lang });
      if (mover === "You") {
        await expectToHear(hear, solve({ ...position, lang, draw: true }).drawing.position, rules);
        type(moves[0].text);
      }
      const told = mover === "I" && (await hear());
      position = apply(position, told ? moves.find(({ text }) => told === `Computer: ${text}`) : moves[0]);
    }
    if (mover === "You") await expectToHear(hear, solve({ ...position, lang, draw: true }).drawing.position);
    const moverWins = search(position).verdict === "win";
    expect(await hear()).toBe((mover === "I") === moverWins ? "I win." : "You win.");
  });

  test("survives an empty line, an illegal move, and a reply that is not JSON", async () => {
    let count = 0;
    const flaky = createServer(async (request, response) => {
      if (++count === 3) return response.writeHead(429).end("<h1>Too many requests</h1>");
      const reply = await service.post(request.url, Buffer.concat(await request.toArray()));
      response.writeHead(reply.status).end(await reply.text());
    });
    await new Promise((resolve) => flaky.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => flaky.close());
    const { hear, type } = start({ piles: 1 }, `http://127.0.0.1:${flaky.address().port}`);
    await hear();
    await hear();
    for (const line of ["", "take 7", 1, 1]) type(line);
    await expectToHear(hear, "The amount must be 1. For example: take 1.", "HTTP 429. Try again.", "I win.");
  });
});

test("the document passes Redocly's recommended rules, and a client made from it plays a game", async () => {
  write("package.json", '{ "type": "module" }');
  await run(
    "npm",
    "install",
    "--prefer-offline",
    "@redocly/cli@2",
    "openapi-typescript@7",
    "openapi-fetch@0",
    "typescript@5",
  );
  const document = await (await service.fetch("/openapi.json")).json();
  // The rules take a loopback address for a mistake.
  write("openapi.json", JSON.stringify({ ...document, servers: [{ url: "https://beanstone.workers.dev" }] }));
  const { problems } = JSON.parse(
    await run("npx", "redocly", "lint", "--extends=recommended", "--format=json", "openapi.json"),
  );
  expect(problems.filter(({ ruleId }) => !ruleId.startsWith("info-license"))).toEqual([]);

  await run("npx", "openapi-typescript", "openapi.json", "-o", "beanstone.d.ts");
  write(
    "generated.ts",
    example("docs/clients.md", "generated.ts").replaceAll("http://localhost:8787", service.url),
  );
  await run("npx", "tsc", "--strict", "--module", "nodenext", "--target", "es2022", "generated.ts");
  const moves = (await run("node", "generated.js")).trim().split("\n");
  expect([moves[0], moves.length]).toEqual([
    "take 2 from pile 1",
    solve({ game: "nim", piles: [3, 4, 5] }).plies,
  ]);
});
