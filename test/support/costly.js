/** Of all 2²⁴ − 1 sets within 1…24, the one whose period takes the most steps to find: 208,076. */
export const COSTLIEST_TAKES = [2, 3, 5, 7, 9, 10, 13, 14, 16, 18, 20, 21, 22, 23];
