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
  /** The record that the friend's link had. The tab's history keeps it, since the address moves on. */
  #brought = "";
  /** The record that the page opened with. After a reload it may have the reader's own move too. */
  #opened = "";

  /** `typed` is what the page's link said. */
  constructor(typed: Attributes, render: () => void) {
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
    if (!isChange) {
      this.#opened = history.record;
      this.#bring(window.history.state?.brought ?? history.record);
    }
    // With no undo, only "New game" leads back to the moves that the page opened with. It should go back to the start.
    const isBackAtLink = isChange && history.record === this.#opened && history.help.undo === 0;
    if (isBackAtLink && game.getAttribute("moves")) {
      this.#bring("");
      game.removeAttribute("moves");
      return;
    }
    // A set-up form beside the game may have changed these.
    const position = POSITION_ATTRIBUTES.map((name) => [name, game.getAttribute(name)]);
    const query = queryOfGame({ ...typed, ...Object.fromEntries(position) }, history);
    this.#link = history.record ? new URL(`?${query}`, location.href).href : undefined;
    this.#isToSend = !!history.record && !`${this.#brought}-`.startsWith(`${history.record}-`);
    this.#isOver = !!history.winner;
    // A frame's address does not outlast a reload of the page around it.
    if (parent === window) replaceAddress(`?${query}${new URL(currentAddress()).hash}`);
    document.getElementById("sent")?.replaceChildren();
  }

  #bring(record: string): void {
    if (record !== window.history.state?.brought) window.history.replaceState({ brought: record }, "");
    this.#brought = record;
  }

  /** It has one height from the first move to the last, so that the game above it never moves. */
  view(words: Words): Described {
    const isPrompting = !this.#isOver && !this.#isToSend;
    const send = {
      "aria-disabled": isPrompting,
      "data-urged": this.#isToSend,
      onclick: isPrompting ? null : (): void => this.#send(words),
    };
    return h(
      "footer.friend",
      {},
      h(
        "div",
        {},
        h("p", {}, isPrompting && words.say("friend.prompt")),
        h("p", { id: "sent", role: "status" }),
        h("code", { id: "link", dir: "ltr", translate: "no" }, !isPrompting && this.#link),
      ),
      h("button", send, words.say("friend.send")),
    );
  }

  #send(words: Words): void {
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
