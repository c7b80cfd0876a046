// Only a declaration file may add to a module that might not be installed, so the build copies this one.
import type { LevelName } from "../src/core/levels.js";
import type { Piece } from "../src/core/pieces.js";
import type { BoardName } from "../src/games/boards.js";
import type { FieldName, GameName } from "../src/games/rules.js";
import type { Notation } from "../src/setup/values.js";
import type { Ending } from "../src/types.js";
import type { BeanstoneGame } from "./game/element.js";
import type { BeanstoneEventMap } from "./game/events.js";

/** The attributes of `<beanstone-game>`. */
export interface BeanstoneAttributes extends Partial<Record<FieldName, string | number>> {
  game?: GameName;
  /** Sizes such as `"3,5,8"`, or `"random"`. */
  piles?: string | number;
  last?: Ending;
  /** These three shape `piles="random"`. */
  "pile-count"?: string | number;
  most?: string | number;
  /** A number, or `"daily"`. */
  seed?: string | number;
  /** A record to start from. */
  moves?: string;
  level?: LevelName | number | `${number}`;
  first?: "you" | "computer";
  opponent?: "computer" | "human";
  /** Some of `new`, `undo`, `hint`, `why`, `level` and `retry`, or `none`. */
  controls?: string;
  /** `math` opens an explanation with its formula on show. */
  notation?: Notation;
  board?: BoardName;
  piece?: Piece;
  /** Up to 200 characters in place of the rule, or `none`. */
  rule?: string;
  heading?: string;
  lang?: string;
  theme?: "auto" | "light" | "dark";
  api?: string;
}

type Listeners = {
  [Name in keyof BeanstoneEventMap as `on${Name}`]?: (event: BeanstoneEventMap[Name]) => void;
};

/** What JSX gives any element, besides its own attributes. */
export interface Props<Target> extends Listeners {
  key?: string | number | bigint | null;
  ref?: { current: Target | null } | ((element: Target | null) => void) | null;
  id?: string;
  className?: string;
  style?: object;
  hidden?: boolean;
  children?: unknown;
}

/** Those of `<beanstone-tiny>`, which `/tiny.js` defines. */
export type TinyAttributes = Pick<
  BeanstoneAttributes,
  "game" | "piles" | "limit" | "takes" | "last" | "level" | "first" | "piece" | "lang" | "theme" | "api"
>;

interface Elements {
  "beanstone-game": BeanstoneAttributes & Props<BeanstoneGame>;
  "beanstone-tiny": TinyAttributes & Props<HTMLElement>;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}

declare global {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
