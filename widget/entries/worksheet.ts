/** `/worksheet.js`: the pictures on the front page's worksheet, which only that page loads. */
import { attributesOf } from "../../src/setup/attribute-table.js";
import { lookOf } from "../../src/setup/start.js";
import { readWhy, type WhySetup } from "../../src/setup/why.js";
import { boardView, sceneOf } from "../boards/scene.js";
import boardsCss from "../boards/styles.css";
import { type Described, h } from "../common/dom.js";
import { BeanstoneElement, define } from "../common/element.js";
import { folderSource, ownFolder } from "../common/script.js";

/** The board fills the card, and on paper needs no ink behind it. */
const CSS =
  ".card { display: grid; grid-template: 100% / 100%; padding: 0; border: 0 } .board { background: none }";

/** `<beanstone-start>`: a position on its board, standing still. */
class BeanstoneStart extends BeanstoneElement {
  static readonly observedAttributes: readonly string[] = attributesOf("why");

  #setup: WhySetup | undefined;

  constructor() {
    super(boardsCss + CSS);
  }

  protected update(): void {
    this.#setup = readWhy(this.typed);
  }

  protected view(): Described {
    const { start, values } = this.#setup as WhySetup;
    const scene = sceneOf({ ...lookOf(values), start, lang: this.language, room: this.room });
    return h("div.card", {}, boardView(scene, { "data-fixed": true }));
  }
}

define("beanstone-start", BeanstoneStart, folderSource(ownFolder()));
