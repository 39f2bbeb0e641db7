import type { ReactNode } from "react";
import type { Snapshot } from "../../../engine/views.js";
import type { Way } from "../../../systems/own-rule/rule.js";
import { traitAwardId } from "../../../systems/own-rule/way-ids.js";
import { asList } from "../../actions/field-input.js";
import type { Command } from "../../api/transport.js";
import { Button } from "../../parts/button.js";
import { Fold, Section } from "../../parts/layout.js";
import { skillsOf } from "../../parts/marks.js";
import { TraitPicker } from "../../parts/trait-picker.js";
import { useTable } from "../../table.js";
import type { Details, DetailsProps } from "../system-screens.js";

// An episode's awards where each trait has its own tally, so that a tick must say which.

export const waysIn = ({ own }: Snapshot, occasion: Way["when"]): string[] =>
  own?.ways.flatMap(({ name, when }) => (when === occasion ? name : [])) ?? [];

const pcsIn = ({ characters }: Snapshot): Snapshot["characters"] =>
  characters.filter(({ npc, status }) => !npc && status === "active");

export function traitAwardsIn(snapshot: Snapshot, details: Details): Command[] {
  return pcsIn(snapshot).flatMap(({ id: character }) =>
    waysIn(snapshot, "episode").flatMap((way) =>
      asList(details[traitAwardId(way, character)]).map((trait) => ({
        type: "own.earn",
        character,
        way,
        trait,
      })),
    ),
  );
}

export function TraitAwards({ value, onChange }: DetailsProps): ReactNode {
  const { snapshot } = useTable();
  return waysIn(snapshot, "episode").map((way) => (
    <Section key={way} title={way}>
      <ul className="cards">
        {pcsIn(snapshot).map((pc) => {
          const chosen = asList(value[traitAwardId(way, pc.id)]);
          const choose = (trait: string, on: boolean): void =>
            onChange({
              ...value,
              [traitAwardId(way, pc.id)]: [
                ...chosen.filter((other) => other !== trait),
                ...(on ? [trait] : []),
              ],
            });
          return (
            <li key={pc.id} className="card">
              <b>{pc.name}</b>
              <div className="row toggles">
                {[...new Set([...skillsOf(pc).map(([skill]) => skill), ...chosen])].map((trait) => (
                  <Button
                    key={trait}
                    aria-label={`${way} for ${pc.name}: ${trait}`}
                    aria-pressed={chosen.includes(trait)}
                    onClick={() => choose(trait, !chosen.includes(trait))}
                  >
                    {trait}
                  </Button>
                ))}
              </div>
              <Fold title="Another trait">
                <TraitPicker label={`Find one for ${pc.name}`} onPick={(trait) => choose(trait, true)} />
              </Fold>
            </li>
          );
        })}
      </ul>
    </Section>
  ));
}
