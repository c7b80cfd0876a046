export const en = {
  name: "English",
  title: "Beanstone: a perfect opponent for take-away games",
  tagline:
    "A perfect opponent for take-away games. Play it here, then put it into your own page with one line.",
  games: "Game",
  options: "Set it up",
  labels: {
    piles: "Piles",
    limit: "Most in one move",
    takes: "Amounts allowed",
    last: "The last move",
    first: "Who starts",
    opponent: "Opponent",
    level: "Level",
    theme: "Theme",
    lang: "Language",
    controls: "Controls on offer",
  },
  values: {
    wins: "Wins",
    loses: "Loses",
    you: "The visitor",
    computer: "The computer",
    human: "Another person",
    auto: "As the page",
    light: "Light",
    dark: "Dark",
  },
  random: "Deal a new winnable position each game",
  cannotWin:
    "The visitor cannot win from this start unless the computer slips. Change the piles, or who starts.",
  refused: (detail: string): string => `The service cannot solve this position: ${detail}`,
  embed: "Put it in your page",
  snippets: {
    script: ["Script tag", "Paste it where the game should stand."],
    element: ["Element", "For several games, or to control one from your own code."],
    iframe: ["Iframe", "For blogs that strip scripts."],
    link: ["Link", "The game alone. It fills a projector."],
  },
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: copy it now",
  program: "Call it from a program",
  programText: "A position goes in; the verdict, the best move and a random move come out. No key is needed.",
  standalone: "The widget with the engine inside",
};

export type PageWords = typeof en;
