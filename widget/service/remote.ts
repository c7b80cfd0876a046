import type { AnalysisReply, Explanation } from "../../src/types.js";
import { BAD_REPLY, type Service } from "./service.js";

/** Asks the Worker at `base`. No request has a header of its own, so none needs a preflight. */
export function remote(base: string): Service {
  async function ask<T>(route: string, query: object, init: RequestInit): Promise<T> {
    const url = `${base.replace(/\/$/, "")}/${route}?${new URLSearchParams({ ...query })}`;
    const response = await fetch(url, { credentials: "omit", ...init }).catch(({ message }) => {
      throw { code: "network", message };
    });
    const reply = await response.json().catch(() => undefined);
    if (response.ok && reply) return reply;
    throw { code: reply?.code ?? BAD_REPLY.code, message: reply?.detail ?? `HTTP ${response.status}` };
  }

  return {
    move: (position, level, signal) => ask("move", { ...position, level }, { signal }),
    batch: (positions, signal) =>
      ask("batch", {}, { signal, method: "POST", body: JSON.stringify(positions) }),
    async why(position, lang, signal): Promise<Explanation> {
      const { explanation } = await ask<AnalysisReply>("analysis", { ...position, lang }, { signal });
      if (explanation.tables && explanation.groups) return explanation;
      throw BAD_REPLY;
    },
  };
}
