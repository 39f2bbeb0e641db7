import { type ReactNode, useState } from "react";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { scoresOf, writeAttributeDm } from "../../../formats/marks.js";
import { useOverlay } from "../../actions/overlay.js";
import { useSkillList } from "../../api/reads.js";
import { Button } from "../../parts/button.js";
import { Dialog } from "../../parts/dialog.js";
import { Section } from "../../parts/layout.js";
import { Marks, skillsOf } from "../../parts/marks.js";
import { TraitPicker } from "../../parts/trait-picker.js";
import { useTable } from "../../table.js";

interface Props {
  character: CharacterSnapshot;
}

function Trait({ character, trait, level }: Props & { trait: string; level: number | undefined }): ReactNode {
  const overlay = useOverlay();
  const dm = writeAttributeDm(character, trait);
  const content = (
    <>
      <span className="name">{trait}</span> <b className="figure">{level ?? "–"}</b>{" "}
      {dm && <small>{dm}</small>} <Marks character={character} trait={trait} />
    </>
  );
  return (
    <li>
      {useTable().actsFor(character) ? (
        <button
          type="button"
          className="trait"
          onClick={() => overlay.show({ kind: "trait", character: character.id, trait })}
        >
          {content}
        </button>
      ) : (
        <div className="trait">{content}</div>
      )}
    </li>
  );
}

export function Attributes({ character }: Props): ReactNode {
  return (
    <ul className="attributes" aria-label="Attributes">
      {scoresOf(character).map(([trait, level]) => (
        <Trait key={trait} character={character} trait={trait} level={level} />
      ))}
    </ul>
  );
}

/** A button that opens a search for skills that are not on the sheet. */
export function SkillSearch({
  character,
  label,
  tab,
  isBrief,
}: Props & { label: string; tab?: string; isBrief?: boolean }): ReactNode {
  const overlay = useOverlay();
  const [isOpen, setOpen] = useState(false);
  function pick(trait: string): void {
    setOpen(false);
    overlay.show({ kind: "trait", character: character.id, trait, tab, isBrief });
  }
  return (
    <>
      <Button
        tone="quiet"
        icon="plus"
        aria-label={label}
        title={isBrief ? label : undefined}
        onClick={() => setOpen(true)}
      >
        {!isBrief && label}
      </Button>
      {isOpen && (
        <Dialog title={label} whose={character.name} onClose={() => setOpen(false)}>
          <div className="search-room">
            <TraitPicker label="Find a skill" skillsOnly takesFocus onPick={pick} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Skills({ character }: Props): ReactNode {
  const acts = useTable().actsFor(character);
  const skills = skillsOf(character, useSkillList());
  return (
    <Section title="Skills" aside={acts && <SkillSearch character={character} label="Another skill" />}>
      <ul className="rows skills">
        {skills.map(([trait, level]) => (
          <Trait key={trait} character={character} trait={trait} level={level} />
        ))}
      </ul>
      {skills.length === 0 && <p className="muted">None yet.</p>}
      {acts && <small>Tap a skill or an attribute to throw it, or to learn more of it.</small>}
    </Section>
  );
}
