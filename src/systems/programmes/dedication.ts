import { writeDate } from "../../campaign/basics/dates.js";
import type { Turn } from "../../campaign/contract/turn.js";
import type { Character } from "../../campaign/state/state.js";
import { makeThrow } from "../../campaign/throws/last-throw.js";
import { barred } from "./events.js";
import { BAR_DAYS, dedicationThrow, type Programme } from "./rules.js";
import { nameOf } from "./wording.js";

export const BAR = `bars programmes for ${BAR_DAYS} days`;

/** Makes the dedication throw and returns whether it succeeded. A failure bars programmes for a year. */
export function findsDedication(
  turn: Turn,
  character: Character,
  programme: Programme,
  aim: "begin" | "renew",
  dice: readonly number[] | undefined,
): boolean {
  const { id, name, attributes } = character;
  const details = { kind: "dedication", purpose: `dedication to the ${nameOf(programme)}`, dice };
  const { success, working } = makeThrow(
    turn,
    character,
    dedicationThrow(programme, attributes.INT),
    details,
  );
  const verdict = success ? `${aim}s` : `lacks the dedication to ${aim}`;
  turn.say(`${name} ${verdict} the ${nameOf(programme)} (${working}).`, character);
  if (success) return true;
  const until = turn.state.today + BAR_DAYS;
  turn.record(barred, { character: id, until });
  turn.say(`Programmes are barred until ${writeDate(until)}.`, character);
  return false;
}
