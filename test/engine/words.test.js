/** The catalogues of play, and how a phrase is found and filled. */
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chooseLanguage, nearestLanguage } from "../../src/words/languages.js";
import { choice, range, series } from "../../src/words/lists.js";
import { isAddress, readOwnWords, unknownKeys } from "../../src/words/own.js";
import { wordsIn } from "../../src/words/spoken.js";
import { LANGUAGES } from "../../src/words/tags.js";
import { Words } from "../../src/words/words.js";

const FOLDER = "src/words/catalogues";
const PLURAL = /_(zero|one|two|few|many|other)$/;

const read = (tag) => JSON.parse(readFileSync(`${FOLDER}/${tag}.json`, "utf8"));
const bare = (key) => key.replace(PLURAL, "");
const slotsOf = (text) => [...new Set(text.match(/\{\{\w+\}\}/g))].sort();
const english = read("en");

test("each file is a language", () => {
  expect(LANGUAGES.map((tag) => `${tag}.json`).sort()).toEqual(readdirSync(FOLDER).sort());
});

describe.for(LANGUAGES)("the catalogue %s", (tag) => {
  const entries = Object.entries(read(tag));
  const keys = entries.map(([key]) => key);

  test("has the keys of the English one", () => {
    expect(new Set(keys.map(bare))).toEqual(new Set(Object.keys(english).map(bare)));
  });

  test("has the slots of the English one", () => {
    for (const [key, text] of entries)
      expect(slotsOf(text), key).toEqual(slotsOf(english[bare(key)] ?? english[`${bare(key)}_other`]));
  });

  test("has every plural form that its language needs", () => {
    const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
    const plurals = new Set([...keys, ...Object.keys(english)].filter((key) => PLURAL.test(key)).map(bare));
    const needed = [...plurals].flatMap((key) => forms.map((form) => `${key}_${form}`));
    expect(keys.filter((key) => PLURAL.test(key)).sort()).toEqual(needed.sort());
  });

  test("has no blank phrase or stray mark", () => {
    for (const [key, text] of entries)
      expect(text.replace(/\{\{\w+\}\}|\$t\(piece\.(name|plural|unit)\)/g, "x"), key).toMatch(/^[^{}$<>|]+$/);
  });
});

test.for([
  ["pt-BR", "pt"],
  ["ES_mx", "es"],
  ["zh", "zh"],
  ["zh-cmn-Hans", "zh"],
  ["zh-Hans-HK", "zh"],
  ["Chinese_China.936", "zh"],
  ["zh-TW", "zh-Hant"],
  ["zh_HK.UTF-8", "zh-Hant"],
  ["ｚｈ－ｈａｎｔ", "zh-Hant"],
  ["nl", undefined],
  ["est", undefined],
  ["constructor", undefined],
])("the language nearest to %s is %s", ([tag, language]) => {
  expect(nearestLanguage(tag)).toBe(language);
});

test.for([
  [["nl", "de"], "en"],
  [["", "de", "fr"], "de"],
  [["", "nl", "fr"], "fr"],
])("the element's, the page's and the reader's languages %j give %s", ([tags, language]) => {
  expect(chooseLanguage(tags)).toBe(language);
});

test.for([
  ["en", choice([1, 3, 4]), "1, 3 or 4"],
  ["zh", choice([1, 3, 4]), "1、3 或 4"],
  ["es", choice([7, 8]), "7 u 8"],
  ["en", series([1000, 2000]), "1000, 2000"],
  ["de", range(1, 1e6), "1 bis 1.000.000"],
  ["ar", series([1500]), "1,500"],
])("in %s, numbers are listed as %s", ([tag, list, text]) => {
  expect(wordsIn(tag).say(list)).toBe(text);
});

describe("an author's words", () => {
  const say = (own, key, slots) => new Words("en", [own]).about("match").say(key, slots);

  test.for([
    [{ "move.take": "eat {{count}}" }, "eat 1"],
    [{ "move.take": "eat {count}" }, "eat 1"],
    [{ "move.take_one": "eat one", "move.take_other": "eat {{count}}" }, "eat one"],
    [{ "move.take": "eat {{count}} $t(piece.name)" }, "eat 1 match"],
    [{ "move.take": "$& {{constructor}}" }, "$& {{constructor}}"],
    [{ "move.take": "" }, "take 1"],
  ])("%j say %j", ([own, text]) => {
    expect(say(own, "move.take", { count: 1 })).toBe(text);
  });

  test("replace every form of a phrase with one key", () => {
    expect(say({ "piece.plural": "berries" }, "rule.beans", { amounts: "2", count: 2 })).toBe(
      "Take 2 berries each turn.",
    );
  });

  test("have their unknown keys found", () => {
    expect(unknownKeys({ "move.take_few": "", take: "" })).toEqual(["take"]);
  });

  test.for(["{", "{'a': 'b'}", "{“a”: “b”}", "｛｝", "[]", '"a"', '{"a": 1}', '{"a": {"b": "c"}}'])(
    "%s is refused as JSON, and is not taken for an address",
    (typed) => {
      expect(isAddress(typed)).toBe(false);
      expect(() => readOwnWords(typed)).toThrow(expect.objectContaining({ field: "words" }));
    },
  );
});
