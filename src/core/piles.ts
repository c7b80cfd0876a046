export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < numbers.length; i++) total += numbers[i];
  return total;
}

/** Unlike `Math.max(...numbers)`, it takes a million of them. */
export function largest(numbers: readonly number[]): number {
  let most = 0;
  for (let i = 0; i < numbers.length; i++) if (numbers[i] > most) most = numbers[i];
  return most;
}

/** The indexes of the piles that still have pieces. */
export function nonEmpty(piles: readonly number[]): number[] {
  const indexes: number[] = [];
  for (let pile = 0; pile < piles.length; pile++) if (piles[pile] > 0) indexes.push(pile);
  return indexes;
}

/** 0, 1, … up to `count` − 1. */
export function indexes(count: number): number[] {
  return [...Array(count).keys()];
}

/** Whether two lists hold the same items in the same order. */
export function areSame<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  // Every cell of a table asks this of one and the same list of amounts.
  if (a === b) return true;
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** The same piles, of which only one has pieces, with that one at another size. */
export function withOnlyPileAt(piles: readonly number[], size: number): number[] {
  return piles.map((each) => (each > 0 ? size : 0));
}
