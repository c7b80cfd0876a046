/** A Worker alone in workerd on loopback, with none of Miniflare's own Workers in front to pad the cost. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const { default: binary, compatibilityDate } = createRequire(import.meta.url)("workerd");

export const BEANSTONE = readFileSync("dist/worker/worker.js", "utf8");

/** Another build's `worker.js`, to measure beside this one: `BASELINE=../old/dist/worker/worker.js npm run bench`. */
export const BASELINES = process.env.BASELINE ? [readFileSync(process.env.BASELINE, "utf8")] : [];

const CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [(name = "main", worker = (
    modules = [(name = "worker.js", esModule = embed "worker.js")], compatibilityDate = "${compatibilityDate}"))],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`;

export async function startWorker(script) {
  const folder = mkdtempSync(join(tmpdir(), "beanstone-"));
  writeFileSync(join(folder, "worker.js"), script);
  writeFileSync(join(folder, "config.capnp"), CONFIG);
  const started = performance.now();
  const child = spawn(binary, ["serve", "config.capnp", "--control-fd=3"], {
    cwd: folder,
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  const [message] = await Promise.race([once(child.stdio[3], "data"), once(child, "exit")]);
  if (child.exitCode !== null) throw new Error(`workerd did not start: exit code ${child.exitCode}.`);
  const startMs = performance.now() - started;
  rmSync(folder, { recursive: true });
  const stop = async () => {
    process.off("exit", kill);
    kill();
    await once(child, "exit");
  };
  return { port: JSON.parse(message).port, pid: child.pid, startMs, stop, cpuMs: () => cpuMs(child.pid) };
}

/** The CPU that a process has used so far, in all its threads. Only Linux tells it finely enough. */
function cpuMs(pid) {
  const threads = readdirSync(`/proc/${pid}/task`);
  const nanoseconds = threads.map((id) =>
    parseInt(readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8"), 10),
  );
  return nanoseconds.reduce((a, b) => a + b) / 1e6;
}
