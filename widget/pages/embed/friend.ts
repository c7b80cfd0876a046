/** Two friends on two phones: the moves are kept in the page's address, which each sends to the other in turn. */
import type { Attributes } from "../../../src/setup/attributes.js";
import { POSITION_ATTRIBUTES } from "../../../src/setup/values.js";
import type { Words } from "../../../src/words/words.js";
import { shareOrCopy } from "../../common/copy.js";
import { type Described, h } from "../../common/dom.js";
import type { BeanstoneGame } from "../../game/element.js";
import { currentAddress, replaceAddress } from "../../lesson/address.js";
import { queryOfGame, queryOfStart } from "./friend-link.js";

export class FriendBar {
  /** The link to the game as it stands, once it has a move. */
  #link: string | undefined;
  /** Whether the last move is the reader's own to send, and not one that the link brought. */
  #isToSend = false;
  #isOver = false;
  /** The record that the page opened with. */
  #brought = "";
  readonly #render: () => void;

  /** `typed` is what the page's link said. */
  constructor(typed: Attributes, render: () => void) {
    this.#render = render;
    const follow = ({ target, type }: Event): void => {
      if (target !== document.querySelector("main > beanstone-game")) return;
      this.#follow(target as BeanstoneGame, typed, type === "beanstone-change");
      render();
    };
    addEventListener("beanstone-ready", follow);
    addEventListener("beanstone-change", follow);
  }

  #follow(game: BeanstoneGame, typed: Attributes, isChange: boolean): void {
    const { history } = game;
    if (!history) return;
    if (!isChange) this.#brought = history.record;
    // With no undo, only "New game" leads back to the moves that the link brought. It should go back to the start.
    const isBackAtLink = isChange && history.record === this.#brought && history.help.undo === 0;
    if (isBackAtLink && game.getAttribute("moves")) {
      game.removeAttribute("moves");
      return;
    }
    // A set-up form beside the game may have changed these.
    const position = POSITION_ATTRIBUTES.map((name) => [name, game.getAttribute(name)]);
    const query = queryOfGame({ ...typed, ...Object.fromEntries(position) }, history);
    this.#link = history.record ? new URL(`?${query}`, location.href).href : undefined;
    this.#isToSend = isChange && !!history.record;
    this.#isOver = !!history.winner;
    // A frame's address does not outlast a reload of the page around it.
    if (parent === window) replaceAddress(`?${query}${new URL(currentAddress()).hash}`);
    document.getElementById("sent")?.replaceChildren();
  }

  /** It has one height from the first move to the last, so that the game above it never moves. */
  view(words: Words): Described {
    const link = this.#link;
    const isPrompting = !this.#isOver && !this.#isToSend;
    const send = {
      "aria-disabled": !link,
      "data-urged": this.#isToSend,
      onclick: (): void => this.#send(words),
    };
    return h(
      "footer.friend",
      {},
      h(
        "div",
        {},
        h("p", {}, isPrompting && words.say("friend.prompt")),
        h("p", { id: "sent", role: "status" }),
        h("code", { id: "link", dir: "ltr", translate: "no" }, !isPrompting && link),
      ),
      h("button", send, words.say("friend.send")),
    );
  }

  #send(words: Words): void {
    if (!this.#link) return;
    this.#isToSend = true;
    this.#render();
    const [link, status] = ["link", "sent"].map((id) => document.getElementById(id) as Element);
    shareOrCopy(link, status, {
      copied: words.say("friend.linkCopied"),
      byHand: words.say("friend.selectLink"),
    });
  }
}

/** It stands in place of the game, which would be another than was sent. */
export function damagedView(typed: Attributes, words: Words): Described {
  return h(
    "main.damaged",
    {},
    h("p", { role: "alert" }, words.say("friend.damaged")),
    h("a", { href: `?${queryOfStart(typed)}` }, words.say("card.newGame")),
  );
}
