import type { CharacterSnapshot } from "../../../engine/views.js";
import type { Pursuit } from "../../../table/week.js";
import { asText } from "../../actions/field-input.js";
import type { Command } from "../../api/transport.js";
import { weekAt } from "../../systems/running-screens.js";
import type { Activity } from "../../systems/system-screens.js";
import type { Table } from "../../table.js";

/** A PC, and what they do with a week. */
export interface Row {
  character: CharacterSnapshot;
  /** None for a PC who does nothing, or whose activity no running system offers. */
  plan?: { command: Command; text: string; trait: string | undefined };
}

export function activitiesAt(table: Table): Activity[] {
  return weekAt(table).flatMap(({ activities = [] }) => activities);
}

export function commandFor(character: string, { command }: Activity, fields: Pursuit["fields"]): Command {
  return { ...fields, ...command, character };
}

export function rowsAt(table: Table): Row[] {
  const activities = activitiesAt(table);
  return table.snapshot.characters
    .filter(({ npc, status }) => !npc && status === "active")
    .map((character): Row => {
      const pursuit = table.week[character.id];
      const activity = activities.find(({ id }) => id === pursuit?.activity);
      if (!pursuit || !activity) return { character };
      const { trait, ...rest } = pursuit.fields;
      const words = [`${activity.label} ${asText(trait)}`.trim(), ...Object.values(rest).map(asText)];
      const command = commandFor(character.id, activity, pursuit.fields);
      return {
        character,
        plan: { command, text: words.filter(Boolean).join(" · "), trait: asText(trait) || undefined },
      };
    });
}

/** What goes on for a character whether or not anything is thrown. */
export function ongoingFor(table: Table, character: CharacterSnapshot): string[] {
  return [
    ...Object.entries(character.courses).map(([trait, ends]) => `Course in ${trait} until ${ends}`),
    ...Object.entries(character.training).map(([trait, ends]) => `Training ${trait} until ${ends}`),
    ...weekAt(table).flatMap(({ ongoing }) => ongoing?.(character) ?? []),
  ];
}
