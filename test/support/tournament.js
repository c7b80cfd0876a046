/** Levels against each other, with fixed seeds. */
const LEVELS = ["random", "easy", "medium", "hard", "perfect"];

export const LADDER = LEVELS.slice(1).map((level, i) => [level, LEVELS[i]]);

/** A usual position of each game. */
export const USUAL = {
  beans: { piles: [20] },
  nim: { piles: [3, 4, 5] },
  merge: { piles: [3, 5, 8] },
  subtraction: { piles: [20], takes: [1, 3, 4] },
  wythoff: { piles: [7, 10] },
  fibonacci: { piles: [20] },
  count: { piles: [0] },
  kayles: { piles: [10] },
  staircase: { piles: [2, 3, 4, 1] },
};

/** The share of games that `level` wins against `rival`. They take turns to start. */
export function winShare(solve, game, level, rival, games) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    let position = { game, ...USUAL[game] };
    for (let turn = seed % 2; ; turn = 1 - turn) {
      const reply = solve({ ...position, level: turn === 0 ? level : rival, seed });
      if (reply.over) {
        if ((reply.verdict === "win") === (turn === 0)) wins++;
        break;
      }
      position = reply.move.next;
    }
  }
  return wins / games;
}
