/**
 * The compiler's `lib` stops at ES2022, so that nothing is used that a browser in package.json's `browserslist` lacks.
 * They all have these two methods of ES2023.
 */
interface ReadonlyArray<T> {
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, "findLast" | "findLastIndex"> {}
