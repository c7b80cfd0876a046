/** What the piles are made of. `zh` is the noun and `unit` its measure word. */
export interface Noun {
  one: string;
  many: string;
  zh: string;
  unit: string;
}

export const PIECES = {
  bean: { one: "bean", many: "beans", zh: "豆子", unit: "颗" },
  stone: { one: "stone", many: "stones", zh: "石子", unit: "颗" },
  match: { one: "match", many: "matches", zh: "火柴", unit: "根" },
  coin: { one: "coin", many: "coins", zh: "硬币", unit: "枚" },
} satisfies Record<string, Noun>;

export type Piece = keyof typeof PIECES;
