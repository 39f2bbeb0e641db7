import { type ReactNode, useState } from "react";
import { tidy } from "../../campaign/basics/names.js";
import { useSkillList } from "../api/reads.js";
import { useTable } from "../table.js";
import { Button } from "./button.js";
import { TextInput } from "./inputs.js";
import { skillsOf } from "./marks.js";

interface Props {
  group: string;
  onPick(speciality: string): void;
  /** Lets the user go on with the group itself, for example to take points away from it. */
  onKeep?(): void;
}

/** Asks which speciality is meant. It stands wherever a week or a point would go to a group that cannot rise. */
export function SpecialityChoice({ group, onPick, onKeep }: Props): ReactNode {
  const skillList = useSkillList();
  const [typed, setTyped] = useState("");
  const inCampaign = useTable()
    .snapshot.characters.flatMap((character) => skillsOf(character).map(([skill]) => skill))
    .filter((skill) => skillList.groupOf(skill) === group && !skillList.isGroup(skill));
  const specialities = new Set([...skillList.specialitiesOf(group), ...inCampaign]);
  const isOpen = skillList.entries.some(({ name, open }) => name === group && open);
  function pickTyped(): void {
    if (tidy(typed)) onPick(skillList.spell(`${group} (${typed})`));
  }
  return (
    <fieldset className="stack tight">
      <legend>Which speciality of {group}?</legend>
      <small>Only a speciality can rise above level 0.</small>
      <div className="row">
        {[...specialities].map((speciality) => (
          <Button key={speciality} onClick={() => onPick(speciality)}>
            {speciality}
          </Button>
        ))}
        {onKeep && (
          <Button tone="quiet" onClick={onKeep}>
            Keep {group} anyway
          </Button>
        )}
      </div>
      {isOpen && (
        <div className="name-row">
          <TextInput
            label="Another speciality"
            value={typed}
            onChange={setTyped}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              pickTyped();
            }}
          />
          <Button icon="plus" aria-label="Use that speciality" onClick={pickTyped} />
        </div>
      )}
    </fieldset>
  );
}
