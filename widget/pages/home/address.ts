/** The front page's own address. It is read as a link to `/embed` is, and says what it cannot take from one. */
import { Fault, orFault } from "../../../src/core/fault.js";
import { LANGS, type Text } from "../../../src/core/text.js";
import { fieldsStatedBy } from "../../../src/input/spelling.js";
import { type Attributes, faultText, pick } from "../../../src/setup/attributes.js";
import { readControls } from "../../../src/setup/game.js";
import { LINK_KEYS, readLink } from "../../../src/setup/link.js";
import { gameOf, isDealt, readRules } from "../../../src/setup/values.js";
import { nearestLanguage } from "../../../src/words/languages.js";
import { type Choices, positionKeys } from "./choices.js";
import { OPTION_KEYS } from "./options.js";

/** The keys that mean something here whatever the game. */
const KEYS = ["lang", "homework", "deal", "controls", "show", ...OPTION_KEYS, "code"];

export function readAddress(query: string): { choices: Choices; notices: Text[] } {
  const { attributes, notices } = readLink(query, [...LINK_KEYS, ...KEYS]);
  const kept = pick(attributes, ["game", ...positionKeys(gameOf(attributes)), ...KEYS]);
  const dropped = Object.keys(attributes).filter((key) => !kept[key]);
  const choices = { ...statedBy(kept), ...kept, speaks: playLanguageOf(kept) };
  return {
    choices: isDealt(kept) ? { ...choices, piles: undefined, deal: "1" } : choices,
    notices: [...notices, ...unmarkedFaults(kept), ...dropped.map(noticeOfDropped)],
  };
}

/** The codes call a game by its own name, so what another name states is written out: 抢三十 has the target 30. */
function statedBy({ game }: Attributes): Choices {
  return Object.fromEntries(
    Object.entries(fieldsStatedBy(game) ?? {}).map(([name, value]) => [name, `${value}`]),
  );
}

/** The page cannot speak a `lang` such as `es`, but its game can. */
function playLanguageOf({ speaks, lang = "" }: Attributes): string | undefined {
  const language = nearestLanguage(speaks ?? lang);
  return speaks || LANGS.every((own) => own !== language) ? language : undefined;
}

/** A wrong value is marked at its field. The game's tabs and the boxes for its buttons cannot show one. */
function unmarkedFaults(attributes: Attributes): Text[] {
  const readings = [
    orFault(() => readRules({ game: attributes.game })),
    orFault(() => readControls(attributes)),
  ];
  return readings.filter((read) => read instanceof Fault).map((fault) => faultText(fault, attributes));
}

function noticeOfDropped(key: string): Text {
  return {
    en: `This link's "${key}" is ignored: the form has no field for it here.`,
    zh: `链接里的“${key}”没有生效：这里没有这一项。`,
  };
}
