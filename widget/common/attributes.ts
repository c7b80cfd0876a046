import { type Attributes, tidy } from "../../src/setup/attributes.js";

/** An element's attributes or, with a `prefix` such as `data-`, those that have it. */
export function attributesOn(element: Element | undefined, prefix = ""): Attributes {
  const names = element?.getAttributeNames().filter((name) => name.startsWith(prefix)) ?? [];
  return tidy(
    Object.fromEntries(names.map((name) => [name.slice(prefix.length), element?.getAttribute(name)])),
  );
}
