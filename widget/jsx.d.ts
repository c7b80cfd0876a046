// Only a declaration file may add to a module that might not be installed, so the build copies this one.
import type { LevelName } from "../src/core/levels.js";
import type { Piece } from "../src/core/pieces.js";
import type { Stage } from "../src/core/stages.js";
import type { BoardName } from "../src/games/boards.js";
import type { FieldName, GameName } from "../src/games/rules.js";
import type { ATTRIBUTE_TABLE, Shown } from "../src/setup/attribute-table.js";
import type { Mode } from "../src/setup/table.js";
import type { Notation, Theme } from "../src/setup/values.js";
import type { Ending } from "../src/types.js";
import type { BeanstoneGame } from "./game/element.js";
import type { BeanstoneEventMap } from "./game/events.js";

type Table = typeof ATTRIBUTE_TABLE;

/** The attributes whose values have a type of their own. Any other is text, or a number if it holds one. */
interface OwnTypes extends Record<FieldName | "piles", string | number> {
  game: GameName;
  last: Ending;
  board: BoardName;
  piece: Piece;
  theme: Theme;
  level: LevelName | number | `${number}`;
  first: "you" | "computer";
  opponent: "computer" | "human";
  notation: Notation;
  mode: Mode;
  stage: Stage;
}

type AllAttributes = {
  -readonly [Name in keyof Table]?: Name extends keyof OwnTypes
    ? OwnTypes[Name]
    : Table[Name]["holds"] extends "number"
      ? string | number
      : string;
};

type TakersOf<Row> = Row extends { only: readonly (infer Element)[] } ? Element : Shown;
type NamesOf<Element> = { [Name in keyof Table]: Element extends TakersOf<Table[Name]> ? Name : never };

/** The attributes that the table gives an element. */
export type AttributesOf<Element extends Shown> = Pick<AllAttributes, NamesOf<Element>[keyof Table]>;

/** The attributes of `<beanstone-game>`. */
export interface BeanstoneAttributes extends AttributesOf<"game"> {}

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
