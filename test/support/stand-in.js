/** A real host on loopback that passes requests on to the service, until it is told to fail. */
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

const HEADERS = { "access-control-allow-origin": "*", "cache-control": "no-store" };
const answer = (status, body) => (response) =>
  response.writeHead(status, { ...HEADERS, "content-type": "text/html" }).end(body);

const FAULTS = {
  hangs() {},
  "stalls in the body": (response) => response.writeHead(200, HEADERS).write("{"),
  "answers 404": answer(404, "Not found"),
  "answers 429": answer(429, "Slow down"),
  "answers 503": answer(503, "Unavailable"),
  "answers rubbish": answer(200, "<h1>Welcome</h1>"),
};

export async function standIn(service) {
  let fault;
  let failing;
  const server = createServer(async (request, response) => {
    if (fault && failing.test(request.url)) return FAULTS[fault](response);
    const passed = await service.fetch(request.url);
    const type = passed.headers.get("content-type");
    response.writeHead(passed.status, { ...HEADERS, "content-type": type }).end(await passed.text());
  });
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  await listen(0);
  const { port } = server.address();
  onTestFinished(close);

  return {
    url: `http://127.0.0.1:${port}`,
    /** `how` is "refuses", or one of the faults, which then holds for the paths that fit. */
    fail(how, paths = /./) {
      if (how === "refuses") close();
      else [fault, failing] = [how, paths];
    },
    /** The requests that hang go on hanging. */
    async recover() {
      fault = undefined;
      if (!server.listening) await listen(port);
    },
  };
}
