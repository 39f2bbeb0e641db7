import { type ReactNode, useState } from "react";
import { mendsFor } from "../../../formats/mending.js";
import type { Mend, Piece } from "../../../formats/reading.js";
import { useSkillList } from "../../api/reads.js";
import { Button } from "../../parts/button.js";

const ROLES = {
  name: "Name",
  upp: "UPP",
  age: "Age",
  skill: "Skill",
  other: "Other detail",
  unused: "Unused",
};

export function Legend(): ReactNode {
  return (
    <p className="source legend">
      {Object.entries(ROLES).map(([role, label]) => (
        <span key={role} className={role}>
          {role === "unused" ? "Unused: tap it to use it" : label}
        </span>
      ))}
    </p>
  );
}

/** Shows a character's part of the imported text, marking how each piece was read. */
export function Source({
  pieces,
  name,
  onMend,
}: {
  pieces: readonly Piece[];
  name: string;
  onMend(mend: Mend): void;
}): ReactNode {
  const [chosen, choose] = useState<string>();
  const skills = useSkillList();
  const mends = chosen === undefined ? [] : mendsFor(chosen, skills);
  return (
    <div className="stack tight">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="source" tabIndex={0} aria-label={`What was read for ${name}`}>
        {[...pieces.entries()].map(([place, { text, role }]) =>
          role === "unused" ? (
            <button
              key={place}
              type="button"
              className={role}
              aria-pressed={text === chosen}
              onClick={() => choose(text === chosen ? undefined : text)}
            >
              {text}
            </button>
          ) : (
            <span key={place} className={role} title={role && ROLES[role]}>
              {text}
            </span>
          ),
        )}
      </section>
      {chosen !== undefined && (
        <div className="notice" aria-live="polite">
          <span>{mends.length > 0 ? `“${chosen.slice(0, 60)}”` : "That is no name, UPP, age or skill."}</span>
          {mends.map((mend) => (
            <Button
              key={mend.label}
              onClick={() => {
                onMend(mend);
                choose(undefined);
              }}
            >
              {mend.label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
