/** A pile's value: the stones that can go without the pile going too. */
export function valueAt(size: number): number {
  return size > 0 ? size - 1 : 0;
}
