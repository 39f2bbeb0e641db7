import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { attributeNamed } from "../../campaign/basics/attributes.js";
import { nameKey, nearest, tidy } from "../../campaign/basics/names.js";
import { useSkillList } from "../api/reads.js";
import { useTable } from "../table.js";
import { Button } from "./button.js";
import { TextInput } from "./inputs.js";
import { skillsOf } from "./marks.js";

const MATCHES_SHOWN = 8;

interface Props {
  label: string;
  skillsOnly?: boolean;
  /** Traits to suggest before the user has typed anything. */
  likely?: readonly string[];
  /** Set this in a dialog that contains only the search. */
  takesFocus?: boolean;
  onPick(trait: string): void;
}

/**
 * A search box for traits. An unknown name must be confirmed with its own button, which is shown beside the
 * closest match.
 */
export function TraitPicker({ label, skillsOnly, likely = [], takesFocus, onPick }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const offered = useRef<HTMLDivElement>(null);
  const search = useRef<HTMLDivElement>(null);
  // `autoFocus` would come too early, since a dialog moves the focus to its heading as it opens.
  useEffect(() => {
    if (takesFocus) search.current?.querySelector("input")?.focus();
  }, [takesFocus]);
  const skillList = useSkillList();
  const { snapshot, attributes } = useTable();
  const inCampaign = snapshot.characters.flatMap((character) => skillsOf(character).map(([skill]) => skill));
  const names = [...new Set([...inCampaign, ...skillList.names, ...(skillsOnly ? [] : attributes)])];
  const key = nameKey(typed);
  const exact =
    (!skillsOnly && attributeNamed(typed)) ||
    skillList.find(typed) ||
    names.find((name) => nameKey(name) === key);
  const holding = names.filter((name) => key.split(" ").every((word) => nameKey(name).includes(word)));
  const matches = [...new Set([exact || nearest(typed, names) || [], holding].flat())].slice(
    0,
    MATCHES_SHOWN,
  );
  function pick(trait: string): void {
    setTyped("");
    onPick(trait);
  }
  /** Enter picks the trait if only one matches, and otherwise focuses the matches. It never submits the form. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (key === "") return;
    const meant = exact || (holding.length === 1 && holding[0]);
    if (meant) pick(meant);
    else offered.current?.querySelector("button")?.focus();
  }
  return (
    <div ref={search} className="stack tight">
      <TextInput
        type="search"
        label={label}
        placeholder="Type to search"
        maxLength={120}
        value={typed}
        onChange={setTyped}
        onKeyDown={onKeyDown}
      />
      {key !== "" && !exact && holding.length === 0 && (
        <p className="muted">
          “{tidy(typed)}” is not a skill that Boxcars knows.{matches[0] && ` Did you mean ${matches[0]}?`}
        </p>
      )}
      <div ref={offered} className="row">
        {(key === "" ? likely : matches).map((name) => (
          <Button key={name} onClick={() => pick(name)}>
            {name}
          </Button>
        ))}
        {key !== "" && !exact && (
          <Button tone="quiet" icon="plus" onClick={() => pick(skillList.spell(typed))}>
            Use “{skillList.spell(typed)}” as a new skill
          </Button>
        )}
      </div>
    </div>
  );
}
