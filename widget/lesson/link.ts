import { toQuery } from "../../src/setup/link.js";

/** What a link to a page with no service behind it has before its query. */
export const FRAGMENT = "#beanstone?";

/** A link that shows these attributes: at the service's `/embed` or, with no service, on this very page. */
export function linkTo(service: string, attributes: object): string {
  const page = service ? `${service.replace(/\/$/, "")}/embed?` : FRAGMENT;
  return new URL(page + toQuery(attributes), location.href).href;
}
