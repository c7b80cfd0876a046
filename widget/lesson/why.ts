import type { Lang, Text } from "../../src/core/text.js";
import { isOver } from "../../src/games/referee.js";
import type { AnalysisReply, Explanation, Position, Step } from "../../src/types.js";
import { type Child, h } from "../common/dom.js";
import { readExplanation, tableView } from "../common/table.js";
import { attributesOf } from "../setup/show.js";
import { readStart, type Start } from "../setup/start.js";
import { statusView, stepperView } from "./controls.js";
import { LessonElement } from "./element.js";
import { pictureView } from "./picture.js";

interface Question extends Start {
  lang: Lang;
}

interface Argument extends Explanation {
  position: Position;
  steps: Step[];
  /** The index of the step on show. */
  at: number;
}

/** `<beanstone-why>`: the explanation of a position, a step at a time. */
export class BeanstoneWhy extends LessonElement<Question, Argument> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("why")];

  protected question(): Question | undefined {
    const position = this.linked?.position;
    // The computer's turn is over before anyone could read about it.
    const isComputers = this.linked?.history?.moves.at(-1)?.by === "you";
    if (position && isComputers && this.answer && !isOver(position)) return undefined;
    return { ...(position ? { start: position } : readStart(this.given)), lang: this.language };
  }

  protected async load({ lang, ...start }: Question, signal: AbortSignal): Promise<Argument> {
    const position = await this.positionOf(start, signal);
    const read = (reply: AnalysisReply): Argument | false => {
      const explanation = readExplanation(reply);
      const steps = reply.explanation.steps ?? [];
      return steps.length > 0 && explanation && { ...explanation, position, steps, at: 0 };
    };
    return this.ask("analysis", { ...position, lang }, read, signal);
  }

  protected name(): Text {
    return { en: "Why?", zh: "为什么？" };
  }

  protected content(argument: Argument): Child[] {
    const { position, steps, groups, tables, at } = argument;
    const step = steps[at];
    const { piece } = this.look;
    const goTo = this.act((to: number) => {
      argument.at = to;
    });
    // A table stays until a step speaks of another. The last step has them all.
    const spoken = steps.slice(0, at + 1).findLast(({ cells }) => cells.length > 0)?.cells ?? [{ table: 0 }];
    const tableViews = tables.map((table, index) => {
      const isShown = at === steps.length - 1 || spoken.some((cell) => cell.table === index);
      const view = tableView(table, (row, column) => ({
        "data-lit": step.cells.some(
          (cell) => cell.table === index && cell.row === row && cell.column === column,
        ),
      }));
      return h("div.board", { "data-later": !isShown }, view);
    });
    const texts = steps.map(({ text }) => text);
    const telling = h(
      "div",
      {},
      pictureView(position, piece, this.language, { groups, step }),
      stepperView(at, steps.length - 1, goTo, this.language),
      statusView(step.text, texts),
    );
    return [
      this.ruleView(position),
      h("div.columns", {}, telling, tables.length > 0 && h("div", { part: "why" }, ...tableViews)),
    ];
  }
}
