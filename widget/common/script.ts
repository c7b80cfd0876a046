/** What a script learns from its own tag and address. All of it holds only while the file first runs. */
import { fetchCatalogue } from "./language.js";
import type { Source } from "./service.js";

/** A module has no tag. */
export function ownTag(): HTMLScriptElement | null {
  return document.currentScript as HTMLScriptElement | null;
}

/** The address of the script's folder, with its last slash. */
export function ownFolder(): string {
  // A classic script cannot parse `import.meta`, but a stack names the file in a module too.
  const url = ownTag()?.src || new Error().stack?.match(/http\S+/)?.[0] || "";
  return url.replace(/[^/?]*(\?.*)?$/, "");
}

/**
 * A browser remembers an import that failed, so the next try needs another address. One that hangs cannot be aborted,
 * so it keeps its address, and with that holds only one of the browser's connections however often it is asked for.
 */
export function importer<Module>(url: string): () => Promise<Module> {
  let failures = 0;
  return () =>
    import(`${url}${failures ? `?_=${failures}` : ""}`).catch((error) => {
      failures++;
      throw error;
    });
}

/** The service, the engine and the words in a script's folder. `api` may name another service, but never gives code. */
export function folderSource(folder: string): Source {
  return {
    service: (api) => api || folder,
    engine: importer(`${folder}engine.js`),
    catalogue: (language, api) => fetchCatalogue(folder, api, language),
  };
}
