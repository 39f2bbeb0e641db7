import { z } from "zod";
import { writeDate } from "../../campaign/basics/dates.js";
import type { Mark } from "../../campaign/contract/system.js";
import type { Coming, Context, Due } from "../../campaign/contract/turn.js";
import type { Character } from "../../campaign/state/state.js";
import { nextEduPoint } from "./progress.js";
import { awaitsRenewal, barredUntil, selfImprovementOf, termEnds } from "./record.js";
import { canBeEducated, isRenewable, PROGRAMMES, TERM_DAYS } from "./rules.js";
import { nameOf, writePromise } from "./wording.js";

const schema = z.object({
  programme: z.enum(PROGRAMMES).nullable(),
  progress: z
    .object({
      traits: z.array(z.string()),
      term: z.int(),
      days: z.int().describe("Counted in this term."),
      termDays: z.int(),
      ends: z.string(),
      bonuses: z
        .record(z.string(), z.int())
        .describe("Each +1 that stopping would take back, with the level that it gave."),
      perWeek: z.int(),
      eduGained: z.int(),
      effect: z.string(),
    })
    .nullable(),
  barredUntil: z.string().nullable(),
  sabbaticalTaken: z.boolean(),
});

declare module "../../campaign/state/extensions.js" {
  interface CharacterSheets {
    book2: z.infer<typeof schema>;
  }
}

export const characterSheet = {
  schema,
  of({ state }: Context, character: Character): z.infer<typeof schema> {
    const { pursuit, sabbaticalTaken } = selfImprovementOf(character);
    const until = barredUntil(state, character);
    return {
      programme: pursuit?.programme ?? null,
      progress: pursuit && {
        traits: [...pursuit.skills],
        term: pursuit.term,
        days: pursuit.days,
        termDays: TERM_DAYS,
        ends: writeDate(termEnds(state, pursuit)),
        bonuses: Object.fromEntries(pursuit.bonuses),
        perWeek: pursuit.perWeek,
        eduGained: pursuit.eduGained,
        effect: writePromise(pursuit.programme, pursuit.skills, pursuit.perWeek, [...pursuit.bonuses.keys()]),
      },
      barredUntil: until === undefined ? null : writeDate(until),
      sabbaticalTaken,
    };
  },
};

export function marks({ state }: Context, character: Character): Mark[] {
  const { pursuit } = selfImprovementOf(character);
  const until = barredUntil(state, character);
  return [
    ...(pursuit
      ? [{ label: `${nameOf(pursuit.programme)} until`, value: writeDate(termEnds(state, pursuit)) }]
      : []),
    ...(until === undefined ? [] : [{ label: "programmes barred until", value: writeDate(until) }]),
    ...[...(pursuit?.bonuses.keys() ?? [])].map((trait) => ({ trait, label: "programme", value: "+1" })),
  ];
}

export function due(_: Context, character: Character): Due[] {
  return awaitsRenewal(selfImprovementOf(character).pursuit)
    ? [{ kind: "renewal", what: "a programme's renewal" }]
    : [];
}

export function coming({ state }: Context, character: Character): Coming[] {
  const { name, attributes } = character;
  const { pursuit } = selfImprovementOf(character);
  const until = barredUntil(state, character);
  const lifts =
    until === undefined ? [] : [{ kind: "bar", day: until, text: `${name} may try for a programme again` }];
  if (!pursuit || awaitsRenewal(pursuit)) return lifts;
  const point = canBeEducated(attributes) ? nextEduPoint(state, pursuit) : undefined;
  const turning = isRenewable(pursuit.programme, pursuit.term) ? "is up for renewal" : "ends";
  return [
    ...lifts,
    ...(point === undefined
      ? []
      : [{ kind: "lessons", day: point, trait: "EDU", text: `${name}'s lessons raise EDU` }]),
    {
      kind: "programme",
      day: termEnds(state, pursuit),
      text: `${name}'s ${nameOf(pursuit.programme)} ${turning}`,
    },
  ];
}

export function ongoing({ state }: Context, character: Character): string[] {
  const { pursuit } = selfImprovementOf(character);
  return pursuit ? [`Programme: ${pursuit.programme}, until ${writeDate(termEnds(state, pursuit))}`] : [];
}
