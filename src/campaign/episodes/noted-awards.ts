import { z } from "zod";
import type { Award, Winner, Winners } from "../contract/awards.js";
import type { Turn } from "../contract/turn.js";
import { defineCharacterEvent, defineEvent, stored } from "../state/events.js";
import { everyone, isActive } from "../state/party.js";
import type { Note, State } from "../state/state.js";

// A note can put a PC forward for an award. The award then keeps the note as its reason.

/**
 * Keeps an award for Growth. `reason` is what the referee told the table. `notes` has the numbers of the notes that put
 * the PC forward, each of which stays as private as it was.
 */
export const awardGiven = defineCharacterEvent(
  "award.given",
  {
    award: stored.text,
    trait: stored.text.optional(),
    reason: stored.text.optional(),
    notes: z.array(stored.count).optional(),
  },
  () => {},
);

/** These notes have had their turn, whether or not their awards were given. */
export const notesSettled = defineEvent("notes.settled", { notes: z.array(stored.count) }, (state, event) => {
  for (const number of event.notes) {
    const note = state.notes.get(number);
    if (note) note.isSettled = true;
  }
});

function listWaiting(state: State, { id }: Award): Note[] {
  return [...state.notes.values()].filter(({ award, isSettled }) => award?.id === id && !isSettled);
}

/** Lists the PCs whom notes have put forward for an award, and who can still win it. */
export function listNominees(state: State, award: Award): (Winner & { note: Note })[] {
  return listWaiting(state, award).flatMap((note) => {
    const character = state.characters.get(note.character ?? "");
    if (!character || character.npc || (award.isForTheLiving && !isActive(character))) return [];
    return Boolean(award.isByTrait) === Boolean(note.trait) ? { character, trait: note.trait, note } : [];
  });
}

/** Records who won what, and why. An award for merely attending is left out, unless it has a reason. */
export function keepAwards(turn: Turn, awards: readonly Award[], winners: Winners): void {
  const { state } = turn;
  for (const award of awards) {
    const nominees = listNominees(state, award);
    // Winners are taken in party order, so that the order reveals nothing about the votes.
    const won = everyone(state).flatMap(
      ({ id }) => winners[award.id]?.filter(({ character }) => character.id === id) ?? [],
    );
    for (const { character, trait, reason } of won) {
      const notes = nominees.flatMap((some) => (some.character.id === character.id ? some.note.number : []));
      if (award.suggested && !reason && notes.length === 0) continue;
      const given = { character: character.id, award: award.name, trait, reason };
      turn.record(awardGiven, { ...given, ...(notes.length > 0 && { notes }) });
      if (reason) turn.say(`${award.name}, for ${character.name}: “${reason}”`, character);
    }
  }
  const waiting = awards.flatMap((award) => listWaiting(state, award));
  if (waiting.length > 0) turn.record(notesSettled, { notes: waiting.map(({ number }) => number) });
}
