import type { ReactNode } from "react";
import type { CharacterSnapshot } from "../../../engine/views.js";
import type { CommandForm } from "../../acts/forms.js";
import { useStage } from "../../acts/stage.js";
import { Button } from "../../parts/button.js";
import { Section } from "../../parts/layout.js";
import { formsOf, piecesAt } from "../../systems/registry.js";
import { useTable } from "../../table.js";

/** The commands on a character that no trait or offer leads to. */
export function Menus({ character }: { character: CharacterSnapshot }): ReactNode {
  const table = useTable();
  const stage = useStage();
  const button = (type: string, label: string): ReactNode => (
    <Button
      key={type}
      onClick={() => stage.show({ kind: "act", command: { type, character: character.id }, title: label })}
    >
      {label}
    </Button>
  );
  const buttons = (menu: CommandForm["menu"]): ReactNode[] =>
    formsOf(piecesAt(table))
      .filter(([, form]) => form.menu === menu && form.appliesTo?.(character) !== false)
      .map(([type, { label }]) => button(type, label));
  return (
    <>
      {table.actsFor(character) && (
        <Section title="More">
          <div className="row">
            {button("throw", "Throw with no skill")}
            {buttons("player")}
            {table.isReferee && buttons("referee")}
          </div>
        </Section>
      )}
      {table.isReferee && (
        <Section title="Corrections">
          <div className="row">{buttons("correction")}</div>
        </Section>
      )}
    </>
  );
}
