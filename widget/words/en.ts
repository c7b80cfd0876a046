import type { Player } from "../events.js";

const names = { you: "You", computer: "The computer", player1: "Player 1", player2: "Player 2" };

export const en = {
  level: "Level",
  levels: { random: "Random", easy: "Easy", medium: "Medium", hard: "Hard", perfect: "Perfect" },
  take: (move: string): string => `Take ${move}`,
  takeNothing: "Take…",
  fewer: "Take fewer",
  more: "Take more",
  amount: "Amount to take",
  undo: "Undo",
  hint: "Hint",
  why: "Why?",
  newGame: "New game",
  retry: "Try again",
  playOn: "Play on from there",
  letComputerStart: "Let the computer start",
  letYouStart: "Let me start",

  turn: (player: Player): string => (player === "you" ? "Your turn." : `${names[player]}'s turn.`),
  choose: "Choose what to take.",
  notAllowed: "You cannot take that many.",
  moved: (player: Player, move: string): string => `${names[player]} took ${move}.`,
  left: (piles: string): string => `Left: ${piles}.`,
  won: (player: Player): string => (player === "you" ? "You win!" : `${names[player]} wins.`),
  stuck: "Too few are left to take.",
  winningMove: (move: string): string => `To win, take ${move}.`,
  noWinningMove: "No move wins against perfect play.",
  slip: (count: number, piles: string, move: string): string =>
    `The win slipped away on your move ${count}: you faced ${piles} and took ${move}.`,
  noSlip: "You never had a winning move.",
  failed: "The computer did not answer. Your game is kept.",

  wrong: (attribute: string, wanted: string): string => `Beanstone cannot use ${attribute}. ${wanted}`,
  oneOf: (values: string): string => `Choose from: ${values}.`,
  wholes: (least: number, most: number): string =>
    `Use ${most > 1 ? `no more than ${most} whole numbers` : "a whole number"} from ${least}, with no leading zero.`,
  onlyIn: (games: string): string => `It is only for ${games}.`,
  pileCount: (count?: number): string => `Use exactly ${count} piles.`,
  tooMany: (most: number): string => `Use no more than ${most} in all.`,
  noMove: "No move is possible.",
};
