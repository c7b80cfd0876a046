// Only a declaration file may add to a module that might not be installed, so the build copies this one.
import type { GameName } from "../src/games/rules.js";
import type { LevelName } from "../src/levels.js";
import type { Ending } from "../src/types.js";
import type { BeanstoneGame } from "./element.js";
import type { BeanstoneEventMap } from "./events.js";

/** The attributes of `<beanstone-game>`. */
export interface BeanstoneAttributes {
  game?: GameName;
  /** Sizes such as `"3,5,8"`, or `"random"`. */
  piles?: string | number;
  last?: Ending;
  limit?: string | number;
  takes?: string | number;
  level?: LevelName | number | `${number}`;
  first?: "you" | "computer";
  opponent?: "computer" | "human";
  /** Some of `new`, `undo`, `hint`, `why` and `level`, or `none`. */
  controls?: string;
  lang?: string;
  theme?: "auto" | "light" | "dark";
  api?: string;
}

type Listeners = {
  [Name in keyof BeanstoneEventMap as `on${Name}`]?: (event: BeanstoneEventMap[Name]) => void;
};

interface Props extends BeanstoneAttributes, Listeners {
  key?: string | number | bigint | null;
  ref?: { current: BeanstoneGame | null } | ((game: BeanstoneGame | null) => void) | null;
  id?: string;
  className?: string;
  style?: object;
  hidden?: boolean;
  children?: unknown;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "beanstone-game": Props;
    }
  }
}

declare global {
  namespace JSX {
    interface IntrinsicElements {
      "beanstone-game": Props;
    }
  }
}
