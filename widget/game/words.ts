/** The frame's words. A game's own are in its rules, and a board's in the board. */
import type { LevelName } from "../../src/core/levels.js";
import type { Text } from "../../src/core/text.js";
import { PLAYERS, type Player } from "../common/words.js";

export const LEVELS_TEXT: Record<LevelName, Text> = {
  random: { en: "Random", zh: "随机" },
  easy: { en: "Easy", zh: "简单" },
  medium: { en: "Medium", zh: "中等" },
  hard: { en: "Hard", zh: "困难" },
  perfect: { en: "Perfect", zh: "完美" },
};

export const CONTROLS_TEXT = {
  new: { en: "New game", zh: "新游戏" },
  undo: { en: "Undo", zh: "悔棋" },
  hint: { en: "Hint", zh: "提示" },
  why: { en: "Why?", zh: "为什么？" },
  close: { en: "Close", zh: "收起" },
  level: { en: "Level", zh: "难度" },
} satisfies Record<string, Text>;

export function turnOf(player: Player): Text {
  const { en, zh } = PLAYERS[player];
  return { en: player === "you" ? "Your turn." : `${en}'s turn.`, zh: `轮到${zh}了。` };
}

/** "You took 2." */
export function did(player: Player, deed: Text): Text {
  return { en: `${PLAYERS[player].en} ${deed.en}.`, zh: `${PLAYERS[player].zh}${deed.zh}。` };
}

export function won(player: Player): Text {
  const { en, zh } = PLAYERS[player];
  return player === "you" ? { en: "You win!", zh: "你赢了！" } : { en: `${en} wins.`, zh: `${zh}赢了。` };
}

/** "You took the last bean, so you lose." */
export function ended(player: Player, finish: Text, hasWon: boolean): Text {
  const verb = hasWon ? "win" : "lose";
  const fates = {
    you: `you ${verb}`,
    computer: `it ${verb}s`,
    player1: `they ${verb}`,
    player2: `they ${verb}`,
  };
  const fate = fates[player];
  return did(player, { en: `${finish.en}, so ${fate}`, zh: `${finish.zh}，所以${hasWon ? "赢" : "输"}了` });
}

export function slipped(number: number): Text {
  return { en: `The win slipped away on move ${number}.`, zh: `你在第 ${number} 步错失了胜机。` };
}

export function backAt(number: number): Text {
  return { en: `Back at move ${number}.`, zh: `已回到第 ${number} 步。` };
}

export function wentBack(number: number, deed: Text): Text {
  const { en, zh } = backAt(number);
  return {
    en: `${en} Here you ${deed.en}, which was the mistake.`,
    zh: `${zh}刚才你${deed.zh}，就错在这里。`,
  };
}

export function hinted(move: Text | false): Text {
  return move
    ? { en: `To win, ${move.en}.`, zh: `必胜的走法：${move.zh}。` }
    : { en: "No move wins against perfect play.", zh: "没有必胜的走法。" };
}
