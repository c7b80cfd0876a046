import type { Fault } from "../../src/core/rules.js";
import type { Text } from "../../src/core/text.js";
import type { GameName } from "../../src/games/rules.js";
import { isFault, REQUIRED } from "../../src/games/set-up.js";
import { toEnding } from "../../src/input/spelling.js";
import { POSITION_FIELDS } from "../../src/input/typed.js";
import { COMMON_ATTRIBUTES } from "../common/attributes.js";
import { button } from "../common/button.js";
import { type Child, h } from "../common/dom.js";
import { LessonElement } from "./element.js";
import { positionFields, readStart } from "./setup-form.js";

/** The position attributes, as text. */
type Typed = Record<string, string>;

const NEEDS_GAME: Fault = { field: "for", says: REQUIRED };

/** `<beanstone-setup for="id">`: lets the reader change the piles, the game's own fields and the ending. */
export class BeanstoneSetup extends LessonElement<Typed, Typed> {
  static readonly observedAttributes: readonly string[] = ["for", ...COMMON_ATTRIBUTES];

  protected name(): Text {
    return { en: "Change the rules", zh: "改一改规则" };
  }

  /** The form is filled in afresh only when the game's attributes change, so a move keeps what is being typed. */
  protected question(): Typed {
    const { linked } = this;
    if (!linked?.position) throw NEEDS_GAME;
    const typed = Object.fromEntries(POSITION_FIELDS.map((name) => [name, linked.getAttribute(name) ?? ""]));
    return { ...typed, game: linked.position.game, last: toEnding(typed.last) as string };
  }

  protected async load(typed: Typed): Promise<Typed> {
    return typed;
  }

  protected content(typed: Typed): Child[] {
    const get = (name: string): string => typed[name] ?? this.linked?.getAttribute(name) ?? "";
    const set = this.act((name: string, value: string) => Object.assign(typed, { [name]: value }));
    const read = readStart(get);
    const fault = isFault(read) ? read : undefined;
    const start = (): void => {
      if (fault) return;
      // The game's record was of another start.
      for (const [name, value] of Object.entries({ ...typed, moves: "" }))
        this.linked?.setAttribute(name, value);
      this.linked?.reset?.();
    };
    // Not a <form>, which a sandboxed frame may not submit.
    const onkeydown = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement && !event.isComposing) start();
    };
    const fields = positionFields({ lang: this.language, get, set, fault }, typed.game as GameName);
    return [
      h("div.fields", { onkeydown }, ...fields),
      h("div.row.tools", {}, button(".main", this.say({ en: "Play this", zh: "就这样玩" }), !fault && start)),
    ];
  }
}
