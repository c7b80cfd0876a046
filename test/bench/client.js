/** A bare HTTP/1.1 client, light enough that the Worker and not the client sets the pace. */
import { once } from "node:events";
import { connect } from "node:net";

export function encode(path, body, type) {
  const head = `${body === undefined ? "GET" : "POST"} ${path} HTTP/1.1\r\nHost: localhost\r\n`;
  if (body === undefined) return Buffer.from(`${head}\r\n`);
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return Buffer.from(
    `${head}${type ? `Content-Type: ${type}\r\n` : ""}Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`,
  );
}

/** A kept-alive connection, with one request at a time. */
export async function open(port) {
  const socket = connect({ port, host: "127.0.0.1", noDelay: true });
  await once(socket, "connect");
  let chunks = [];
  let missing = 0;
  let waiting;
  socket.on("data", (chunk) => {
    if (chunks.length === 0) {
      const head = chunk.toString("latin1", 0, chunk.indexOf("\r\n\r\n") + 4);
      Object.assign(waiting, { status: Number(head.slice(9, 12)), skip: head.length });
      missing = head.length + Number(/content-length: (\d+)/i.exec(head)[1]);
    }
    chunks.push(chunk);
    missing -= chunk.length;
    if (missing > 0) return;
    const [{ resolve, status, skip }, whole] = [waiting, chunks];
    chunks = [];
    resolve({ status, text: () => Buffer.concat(whole).toString("utf8", skip) });
  });
  socket.on("error", (error) => waiting?.reject(error));
  socket.on("close", () => waiting?.reject(new Error("The connection closed.")));
  const send = (request) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      socket.write(request);
    });
  return { send, socket };
}

/** Requests a second, over 16 connections for `ms` milliseconds. */
export async function rate(port, request, ms, status = 200) {
  const connections = await Promise.all(Array.from({ length: 16 }, () => open(port)));
  const started = performance.now();
  let count = 0;
  const drive = async ({ send, socket }) => {
    for (; performance.now() - started < ms; count++) {
      const reply = await send(request);
      if (reply.status !== status) throw new Error(`${reply.status}, not ${status}: ${reply.text()}`);
    }
    socket.destroy();
  };
  await Promise.all(connections.map(drive));
  return (1000 * count) / (performance.now() - started);
}

/** A call of one of `/mcp`'s tools, in the revision that needs no headers. */
export function encodeTool(name, request) {
  return encode("/mcp", {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name, arguments: request },
  });
}

export const LIST_TOOLS = encode("/mcp", { jsonrpc: "2.0", id: 1, method: "tools/list" });
