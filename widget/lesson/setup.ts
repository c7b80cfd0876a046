import { Fault } from "../../src/core/fault.js";
import type { Text } from "../../src/core/text.js";
import { isFault, REQUIRED } from "../../src/games/set-up.js";
import { attributesOn } from "../common/attributes.js";
import { button } from "../common/button.js";
import { type Child, h } from "../common/dom.js";
import { isComposing } from "../common/keys.js";
import { positionFields } from "../setup/form.js";
import { readSetup } from "../setup/game.js";
import { attributesOf } from "../setup/show.js";
import { POSITION_ATTRIBUTES } from "../setup/start.js";
import { amend, attempt } from "../setup/values.js";
import { LessonElement } from "./element.js";

/** The position attributes, as text. */
type Entries = Record<string, string>;

const NEEDS_GAME = new Fault("for", REQUIRED);

/** `<beanstone-setup for="id">`: lets the reader change the piles, the game's own fields and the ending. */
export class BeanstoneSetup extends LessonElement<Entries, Entries> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("setup")];

  protected readonly kind = "form";

  protected name(): Text {
    return { en: "Change the rules", zh: "改一改规则" };
  }

  /** The form is filled in afresh only when the game's attributes change, so a move keeps what is being typed. */
  protected question(): Entries {
    const { linked } = this;
    if (!linked?.position) throw NEEDS_GAME;
    return Object.fromEntries(POSITION_ATTRIBUTES.map((name) => [name, attributesOn(linked)(name)]));
  }

  protected async load(typed: Entries): Promise<Entries> {
    return typed;
  }

  protected content(typed: Entries): Child[] {
    const get = amend(attributesOn(this.linked), { ...typed, moves: "" });
    const set = this.act((name: string, value: string) => Object.assign(typed, { [name]: value }));
    const read = attempt(() => readSetup(get));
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
      if (event.key === "Enter" && event.target instanceof HTMLInputElement && !isComposing(event)) start();
    };
    const fields = positionFields({ lang: this.language, get, set, fault });
    return [
      h("div.fields", { onkeydown }, ...fields),
      h("div.row.tools", {}, button(".main", this.say({ en: "Play this", zh: "就这样玩" }), !fault && start)),
    ];
  }
}
