/** A query that a person can read: its commas stay commas, and a blank value is left out. */
export function toQuery(values: Record<string, string | undefined>): string {
  const entries = Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `${new URLSearchParams(entries)}`.replaceAll("%2C", ",");
}
