import type { ReactNode } from "react";
import type { Pace, PaceField } from "../../planning/pace.js";
import { Tick } from "../parts/choices.js";
import { NumberInput } from "../parts/inputs.js";
import { Sentences } from "../parts/layout.js";

interface Props {
  fields: readonly PaceField[];
  asked: Partial<Pace>;
  /** The pace that the latest result assumed. Empty fields show its values as placeholders. */
  used: Pace | undefined;
  onChange(asked: Partial<Pace>): void;
}

export function PaceFields({ fields, asked, used, onChange }: Props): ReactNode {
  return (
    <div className="fields pace">
      {fields.map(({ name, label, most }) => {
        const value = asked[name];
        const change = (given: unknown): void => onChange({ ...asked, [name]: given });
        return most === undefined ? (
          <Tick key={name} label={label} value={(value ?? used?.[name]) === true} onChange={change} />
        ) : (
          <NumberInput
            key={name}
            label={most === 1 ? `${label}, 0 to 1` : label}
            min={0}
            step="any"
            placeholder={`${used?.[name] ?? ""}`}
            value={typeof value === "number" ? value : undefined}
            onChange={change}
          />
        );
      })}
    </div>
  );
}

export function Assumptions({ assumptions }: { assumptions: readonly string[] }): ReactNode {
  return <Sentences className="assumptions" of={assumptions} />;
}
