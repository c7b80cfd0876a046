import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { problemOf, useService } from "../support/service.js";

const service = useService();

describe("HTTP", () => {
  test("an unknown route is a 404 problem", async () => {
    expect((await problemOf(service.fetch("/moved"), 404)).detail).toContain("/move");
  });

  test.each([
    ["PUT", "/move", "GET, HEAD, POST, OPTIONS"],
    ["PURGE", "/analysis/", "GET, HEAD, POST, OPTIONS"],
    ["GET", "/batch", "POST, OPTIONS"],
  ])("%s %s is a 405", async (method, path, allow) => {
    const response = await service.fetch(path, { method });
    expect(response.headers.get("allow")).toBe(allow);
    await problemOf(response, 405);
  });

  test("HEAD has the headers of GET and no body", async () => {
    const response = await service.fetch("/move?piles=9&seed=1", { method: "HEAD" });
    expect([response.status, response.headers.get("content-type")]).toEqual([200, "application/json"]);
    expect(await response.text()).toBe("");
  });

  test("a preflight is allowed and cached", async () => {
    const response = await service.fetch("/batch", { method: "OPTIONS", headers: { origin: "null" } });
    expect(response.status).toBe(204);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "access-control-allow-origin": "*",
      "access-control-allow-headers": expect.stringContaining("content-type"),
      "access-control-max-age": "86400",
    });
  });

  test("a body may be 64 KiB and not a byte more", async () => {
    expect((await service.post("/move", '{"piles":9}'.padEnd(65_536))).status).toBe(200);
    expect((await problemOf(service.post("/move", '{"piles":9}'.padEnd(65_537)), 413)).code).toBe(
      "body_too_large",
    );
  });

  test.each([
    [413, 70_000, "end", "/move"],
    [413, 70_000, "write", "/move"],
    [413, 2_000_000, "end", "/move"],
    [404, 70_000, "end", "/nowhere"],
    [405, 70_000, "write", "/openapi.json"],
  ])(
    "after a %d for %d bytes sent by %s to %s, the connection serves the next request",
    async (status, size, how, path) => {
      const agent = new Agent({ keepAlive: true, maxSockets: 1 });
      const send = (to, body) =>
        new Promise((resolve, reject) => {
          const upload = request(service.url + to, { method: "POST", agent }, (response) => {
            response.resume().on("end", () => resolve(response.statusCode));
          });
          upload.on("error", reject)[how](body);
          upload.end();
        });
      for (let round = 0; round < 4; round++) {
        expect([await send(path, " ".repeat(size)), await send("/move", "piles=9")]).toEqual([status, 200]);
      }
      agent.destroy();
    },
  );

  test.each([{}, { "content-length": 1e9 }])(
    "a long body is refused before it ends, with %j",
    async (headers) => {
      const upload = request(`${service.url}/batch`, { method: "POST", headers });
      const answered = new Promise((resolve, reject) => upload.on("response", resolve).on("error", reject));
      upload.write(" ".repeat(70_000));
      expect((await answered).statusCode).toBe(413);
      upload.destroy();
    },
  );
});

describe("an address that is no page", () => {
  const open = (path, accept = "text/html,application/xhtml+xml,*/*;q=0.8") =>
    service.fetch(path, { headers: { accept }, redirect: "manual" });

  test.each([
    ["/challenges.", "/challenges"],
    ["/Challenges)。?lang=zh", "/challenges?lang=zh"],
    ["/challenges%23twins", "/challenges#twins"],
    ["/learn/zh", "/learn"],
    ["/learn/zh/beans明天交", "/learn/zh/beans"],
    ["/docs/api.md", "/docs/api"],
    ["/docs/quick-start.zh.md", "/docs/quick-start-zh"],
  ])("%s takes a browser to %s", async (path, meant) => {
    expect((await open(path)).headers.get("location")).toBe(service.url + meant);
  });

  test("any other gives a browser a page whose links all work", async () => {
    const response = await open("/docs/nope");
    const links = (await response.text()).match(/(?<=href=")[^"]+/g);
    const statuses = await Promise.all(links.map(async (link) => (await open(link)).status));
    expect([response.status, ...new Set(statuses)]).toEqual([404, 200]);
  });

  test.each(["*/*", "application/json", "text/html, image/gif, image/jpeg, *; q=.2"])(
    "a program that accepts %s gets JSON",
    (accept) => problemOf(open("/challenges.", accept), 404),
  );
});

describe("assets", () => {
  test.each(["/widget.js", "/widget.standalone.js", "/engine.js", "/lesson.js", "/lesson.standalone.js"])(
    "%s is ASCII, cached, and open to any page",
    async (path) => {
      const response = await service.fetch(path);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        "content-type": expect.stringContaining("javascript"),
        "cache-control": expect.stringMatching(/^public, max-age=3600/),
        "access-control-allow-origin": "*",
        "cross-origin-resource-policy": "cross-origin",
        "x-content-type-options": "nosniff",
      });
      expect(await response.text()).toMatch(/^[\n -~]+$/);
    },
  );

  test("only /embed may be framed", async () => {
    const policy = async (path) => (await service.fetch(path)).headers.get("content-security-policy");
    expect(await policy("/")).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(await policy("/embed?game=nim")).toMatch(/^default-src 'self'(?!.*frame-ancestors)/);
  });

  test("the Worker, with its twelve languages, is at most 125 KiB gzipped", () => {
    expect(gzipSync(readFileSync("dist/worker/worker.js")).length).toBeLessThanOrEqual(125 * 1024);
  });

  test("lesson.js holds once the styles that its elements share with the game", () => {
    expect(readFileSync("dist/public/lesson.js", "utf8").split(".probe{")).toHaveLength(2);
  });
});
