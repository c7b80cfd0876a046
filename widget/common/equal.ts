/** Whether two pieces of plain data hold the same values. A field that is `undefined` counts as absent. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (!isRecord(one) || !isRecord(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isEqual(one[key], other[key]));
}

/** An object or a list. */
function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
