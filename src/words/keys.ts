/** English is the list of keys, and stands in for any phrase that another catalogue lacks. */
import en from "./catalogues/en.json" with { type: "json" };

export const english = en;

type WithoutSuffix<Name> = Name extends `${infer Bare}_${string}` ? Bare : Name;

/** A phrase's key, without its plural form or its piece. */
export type Key = WithoutSuffix<keyof typeof english>;
