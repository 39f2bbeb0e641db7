import type { ReactNode } from "react";
import { Button } from "./button.js";
import { Frame, type Labelled } from "./frame.js";

export interface Choice {
  value: string;
  label: string;
}

export function Select({
  label,
  hint,
  value,
  onChange,
  choices,
}: Labelled<string> & { choices: readonly Choice[] }): ReactNode {
  return (
    <Frame label={label} hint={hint}>
      {(ids) => (
        <select {...ids} value={value} onChange={({ target }) => onChange(target.value)}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

export function Tick({
  label,
  hint,
  value,
  onChange,
  disabled,
}: Labelled<boolean> & { disabled?: boolean }): ReactNode {
  return (
    <label className="tick">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

/** A group of checkboxes. */
export function Ticks({
  label,
  value,
  onChange,
  choices,
}: Labelled<readonly string[]> & { choices: readonly (Choice & { hint?: string })[] }): ReactNode {
  return (
    <fieldset>
      <legend>{label}</legend>
      {choices.map((choice) => (
        <Tick
          key={choice.value}
          label={choice.label}
          hint={choice.hint}
          value={value.includes(choice.value)}
          onChange={(on) =>
            onChange(on ? [...value, choice.value] : value.filter((other) => other !== choice.value))
          }
        />
      ))}
    </fieldset>
  );
}

/** A row of buttons, one of which is selected. */
export function Segments({
  label,
  value,
  onChange,
  choices,
}: Labelled<string> & { choices: readonly Choice[] }): ReactNode {
  return (
    <fieldset className="segments" aria-label={label}>
      {choices.map((choice) => (
        <Button
          key={choice.value}
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </Button>
      ))}
    </fieldset>
  );
}
