import type { ReactNode } from "react";
import { listed } from "../../campaign/basics/wording.js";
import type { Snapshot } from "../../engine/views.js";
import { furtherAwards } from "../../systems/experience/awards.js";
import { outline } from "../../systems/experience/outline.js";
import { asText } from "../actions/field-input.js";
import { Tick } from "../parts/choices.js";
import { TextInput } from "../parts/inputs.js";
import type { DetailsProps, EpisodePart, SystemScreens } from "./system-screens.js";

function DetailsInput({ value, onChange }: DetailsProps): ReactNode {
  return (
    <>
      <TextInput
        label="Title (optional)"
        maxLength={120}
        value={asText(value.title)}
        onChange={(title) => onChange({ ...value, title })}
      />
      <Tick
        label="A marathon"
        hint="Counts as two episodes, and doubles Survival."
        value={value.episodes === 2}
        onChange={(on) => onChange({ ...value, episodes: on ? 2 : 1 })}
      />
    </>
  );
}

function episode({ xp }: Snapshot): EpisodePart {
  const further = furtherAwards(xp?.awards ?? {}).map(([name, pay]) => ({
    id: `award ${name}`,
    name,
    meaning: `this table's own award, of ${pay} XP.`,
  }));
  return {
    type: "xp.episode",
    label: "Award XP",
    number: (xp?.episodes ?? 0) + 1,
    tookPart: xp?.tookPart,
    awards: [
      {
        id: "survived",
        name: "Survival",
        meaning: "lived through the episode. It is filled in from attendance.",
        suggested: xp?.survivors,
        isForTheLiving: true,
      },
      {
        id: "fun",
        name: "Fun",
        meaning: "the player went out of their way to make the evening better for all.",
      },
      { id: "sacrifice", name: "Sacrifice", meaning: "gave up something big for a comrade or the crew." },
      {
        id: "mvp",
        name: "MVP",
        meaning: "won the players' secret ballot.",
        question: "Who was this episode's most valuable PC?",
      },
      ...further,
    ],
    hintOn: (pc) => (pc.xp?.shielded.length ? `Shielded ${listed(pc.xp.shielded)}. A Sacrifice?` : undefined),
    DetailsInput,
    commandsFor: ({ survived, fun, sacrifice, mvp, ...others }, { title, episodes }) => [
      {
        ...{ type: "xp.episode", survived, fun, sacrifice, mvp, episodes },
        awards: Object.fromEntries(further.map(({ id, name }) => [name, others[id] ?? []])),
        title: asText(title).trim() || undefined,
      },
    ],
  };
}

export const experienceScreens: SystemScreens = {
  ...outline,
  episode,
  week: () => ({
    activities: [
      { id: "xp.watch", label: "Watches", command: { type: "xp.observe", teaching: false } },
      { id: "xp.taught", label: "Is taught", command: { type: "xp.observe", teaching: true } },
    ],
  }),
  historyKinds: { "xp.episode": "Episodes", "xp.improve": "Improvement attempts" },
  cardKeys: [
    {
      label: "Fate",
      title: "Tempt fate",
      followUp: "xp.fate.boost",
      tabs: [
        { type: "xp.fate.roll", label: "A throw at the table" },
        { type: "xp.fate.shield", label: "Against damage" },
      ],
    },
  ],
  routineThrows: ["xp.observe"],
  paperColumns: ({ settings }) => [
    {
      heading: "Inspiration",
      mark: "inspiration",
      boxes: Math.min(6, Number(settings["xp.inspirationCap"])),
    },
    { heading: "Locked until", mark: "locked until" },
  ],
};
