import type { Turn } from "../../campaign/contract/turn.js";
import type { Character, Trait } from "../../campaign/state/state.js";
import { shiftTrait, whyNotRaise } from "../../campaign/traits/traits.js";

/** Returns the new level. If a limit prevents the rise, tells the players why and returns undefined. */
export function raiseIfAllowed(turn: Turn, character: Character, trait: Trait): number | undefined {
  const obstacle = whyNotRaise(turn.state, character, trait);
  const level = obstacle === undefined ? shiftTrait(turn, character, trait, 1) : undefined;
  const subject = `${character.name}'s ${trait}`;
  turn.say(
    obstacle === undefined ? `${subject} rises to ${level}.` : `${subject} does not rise. ${obstacle}`,
    character,
  );
  return level;
}
