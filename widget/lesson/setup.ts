import { Fault, orFault } from "../../src/core/fault.js";
import type { Text } from "../../src/core/text.js";
import { REQUIRED } from "../../src/games/set-up.js";
import { attributesOf } from "../../src/setup/attribute-table.js";
import { tidy } from "../../src/setup/attributes.js";
import { readForm } from "../../src/setup/elements.js";
import { readGame } from "../../src/setup/game.js";
import { POSITION_ATTRIBUTES, type Values } from "../../src/setup/values.js";
import { attributesOn } from "../common/attributes.js";
import { button } from "../common/button.js";
import { type Child, h } from "../common/dom.js";
import { pilesField, ruleFields } from "../common/form.js";
import { isComposing } from "../common/keys.js";
import { LessonElement } from "./element.js";

/** The position attributes, as text. */
type Entries = Record<string, string>;

/** `<beanstone-setup for="id">`: lets the reader change the piles, the game's own fields and the ending. */
export class BeanstoneSetup extends LessonElement<{ values: Values }, Entries, Entries> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("setup")];

  protected readonly kind = "form";

  protected readonly read = readForm;

  protected name(): Text {
    return { en: "Change the rules", zh: "改一改规则" };
  }

  /** The form is filled in afresh only when the game's attributes change, so a move keeps what is being typed. */
  protected question(): Entries {
    const { linked } = this;
    if (!linked?.position) throw new Fault("for", REQUIRED);
    return Object.fromEntries(POSITION_ATTRIBUTES.map((name) => [name, attributesOn(linked)[name] ?? ""]));
  }

  protected async load(typed: Entries): Promise<Entries> {
    return typed;
  }

  protected content(typed: Entries): Child[] {
    // The game's record was of another start.
    const changes = { ...typed, moves: "" };
    const texts = { ...attributesOn(this.linked), ...changes };
    const set = this.act((name: string, value: string) => Object.assign(typed, { [name]: value }));
    const read = orFault(() => readGame(tidy(texts)));
    const fault = read instanceof Fault ? read : undefined;
    const start = (): void => {
      if (fault) return;
      for (const [name, value] of Object.entries(changes)) this.linked?.setAttribute(name, value);
      this.linked?.reset?.();
    };
    // Not a <form>, which a sandboxed frame may not submit.
    const onkeydown = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement && !isComposing(event)) start();
    };
    const form = { lang: this.language, texts, set, fault };
    return [
      h("div.fields", { onkeydown }, ...pilesField(form), ...ruleFields(form)),
      h("div.row.tools", {}, button(".main", this.say({ en: "Play this", zh: "就这样玩" }), !fault && start)),
    ];
  }
}
