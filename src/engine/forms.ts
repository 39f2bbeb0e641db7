import { z } from "zod";
import { type FormView, fieldsAsked } from "../campaign/contract/forms.js";
import { characterNamed } from "../campaign/state/party.js";
import type { Character } from "../campaign/state/state.js";
import { type Audience, stateShownTo } from "./audience.js";
import { addedFields, commandCalled } from "./commands.js";
import { commandsIn, contextOf, type RuledState } from "./rulebook.js";
import type { Offer } from "./views.js";

export const menuItemSchema = z.object({
  type: z.string(),
  label: z.string(),
  menu: z.enum(["player", "referee", "correction"]).optional().describe("Without one, an offer leads to it."),
});
export type MenuItem = z.infer<typeof menuItemSchema>;

/** The commands of a character's page, under the systems that are running. */
export function menuOf(campaign: RuledState, character: Character): MenuItem[] {
  const { state } = campaign;
  return [...commandsIn(campaign).values()].flatMap(
    ({ kind: { type, label, access, occasion, appliesTo }, system }) => {
      if (!label || (system && !state.systems.includes(system.id)) || appliesTo?.(character, state) === false)
        return [];
      return { type, label, menu: occasion || access === "improvement" ? undefined : access };
    },
  );
}

/** What to ask for to complete a command. */
export function formOf(campaign: RuledState, audience: Audience, given: Offer["command"]): FormView {
  const { kind } = commandCalled(campaign, given.type);
  const state = stateShownTo(campaign.state, audience);
  const character = typeof given.character === "string" ? characterNamed(state, given.character) : undefined;
  const subject = { state, character, given };
  const shape = { ...kind.fields, ...addedFields(kind.type, contextOf(campaign).systems) };
  return {
    fields: fieldsAsked(shape, subject).filter(
      ({ path: [name] }) => audience === "referee" || !kind.refereeFields?.includes(`${name}`),
    ),
    initial: { ...kind.initial?.(subject) },
    current: { ...kind.current?.(subject) },
  };
}
