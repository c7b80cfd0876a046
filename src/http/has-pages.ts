import type { Context } from "hono";
import { MANIFEST, type Manifest } from "../assets/manifest.js";

/**
 * Whether the pages stand beside the service, whose address with its last slash is `base`. They do, unless the
 * manifest of `beanstone assets` says that it left them out.
 */
export async function hasPages(c: Context, base: string): Promise<boolean> {
  const assets: { fetch(url: string): Promise<Response> } | undefined = c.env?.ASSETS;
  if (typeof assets?.fetch !== "function") return true;
  const response = await assets.fetch(base + MANIFEST);
  // With no manifest, a site may answer with a page of its own.
  const manifest = (await response.json().catch(() => undefined)) as Manifest | undefined;
  return manifest?.pages !== false;
}
