import type { History, Player } from "../../common/history.js";

const NAMES: Record<Player, string> = {
  you: "the user",
  computer: "the computer",
  player1: "player 1",
  player2: "player 2",
};

/** How a game ended, for the model, with the very arguments that its tool `review` takes. */
export function describeEnding({ start, moves, record, winner, help }: History): string {
  const request = JSON.stringify({ ...start, moves: record });
  const result = `A game was won by ${NAMES[winner as Player]}; ${NAMES[moves[0].by]} moved first.`;
  return `${result} Help used: ${JSON.stringify(help)}. To see why, call review with ${request}`;
}
