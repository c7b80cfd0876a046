/** The words that every element needs. */
import type { Text } from "../../src/core/text.js";
import type { Failure } from "./failure.js";
import type { Player } from "./history.js";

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

/** The service's own messages are in English only. */
export function failureText(failure: Failure): Text {
  if (failure.isRefusal)
    return { en: failure.message, zh: "电脑处理不了这样的设置，请换一些更小或不同的数。" };
  return failure.isSilence
    ? { en: "No connection. This will go on when it is back.", zh: "网络断了，恢复后会自动继续。" }
    : { en: "The computer did not answer.", zh: "电脑没有回应。" };
}

export function capital(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
