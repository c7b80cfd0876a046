import type { Source } from "../common/service.js";

/** In the package, the service is the one that `api` names. The engine and the words are chunks of their own. */
export const source: Source = {
  service: (api) => api,
  engine: () => import("../../src/index.js"),
  catalogue: async (language) => (await import("../../src/words/catalogues.js")).CATALOGUES[language],
};
