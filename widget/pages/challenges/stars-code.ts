/** `#stars=CODE`: a player's stars in a link, which outlasts a browser's storage and opens on any device. */
import {
  type CodeKind,
  type CodeReading,
  readCode,
  writeCode,
  writeList,
  writeNumber,
} from "../../../src/setup/code.js";
import { LADDER } from "./ladder.js";
import { MOST_STARS, type Stars } from "./progress.js";

export const STARS_PLACE = "stars";

/** A number for each challenge, in the ladder's order. So a new challenge anywhere but last needs a new version. */
const STARS: CodeKind<Stars> = {
  mark: "OZWINS",
  version: 1,
  write: (stars) => writeList(LADDER, ({ id }) => writeNumber(stars[id] ?? 0)),
  read(body): Stars {
    const counts = body.list(() => body.number());
    body.check(counts.every((count) => count <= MOST_STARS));
    const entries = LADDER.map(({ id }, index) => [id, counts[index]] as const);
    return Object.fromEntries(entries.filter(([, count]) => count > 0));
  },
};

/** What follows `#` in the link. */
export function writeStars(stars: Stars): string {
  return `${STARS_PLACE}=${writeCode(STARS, stars)}`;
}

export function readStars(place: string): CodeReading<Stars> {
  return readCode(STARS, place);
}
