/** The words that every element needs. */
import { paragraph, type Text } from "../../src/core/text.js";
import type { Player } from "./history.js";
import type { Failure } from "./service.js";

export type { Player };

/** As the subject of a sentence. */
export const PLAYERS: Record<Player, Text> = {
  you: { en: "You", zh: "你" },
  computer: { en: "The computer", zh: "电脑" },
  player1: { en: "Player 1", zh: "玩家一" },
  player2: { en: "Player 2", zh: "玩家二" },
};

export const STEPPING = {
  back: { en: "Back", zh: "上一步" },
  next: { en: "Next", zh: "下一步" },
} satisfies Record<string, Text>;

export const TRY_AGAIN: Text = { en: "Try again", zh: "重试" };

export function canRetry({ status }: Failure): boolean {
  return status !== 400 && status !== 404;
}

/** The service's own messages are in English only. */
export function failureText({ status, message, mayHaveMoved }: Failure): Text {
  if (status === 400) return { en: message, zh: "电脑处理不了这样的设置，请换一些更小或不同的数。" };
  const silence = { en: "The computer did not answer.", zh: "电脑没有回应。" };
  const advice = { en: "The page may need to set api.", zh: "网页可能需要设置 api。" };
  return status === 404 || mayHaveMoved ? paragraph([silence, advice]) : silence;
}

export function capital(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
