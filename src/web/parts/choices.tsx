import type { ReactNode } from "react";
import { Button } from "./button.js";
import { Frame, type Labelled } from "./frame.js";

export interface Choice<Value = string> {
  value: Value;
  label: string;
  hint?: string;
}

/** A bare value serves as its own label. */
type Choices<Value> = readonly (Value | Choice<Value>)[];

function labelAll<Value extends string | number>(choices: Choices<Value>): Choice<Value>[] {
  return choices.map((choice) =>
    typeof choice === "object" ? choice : { value: choice, label: `${choice}` },
  );
}

export function Select<Value extends string | number>({
  label,
  hint,
  value,
  onChange,
  choices,
}: Labelled<NoInfer<Value>> & { value: Value; choices: Choices<NoInfer<Value>> }): ReactNode {
  const options = labelAll(choices);
  return (
    <Frame label={label} hint={hint}>
      {(ids) => (
        <select
          {...ids}
          value={value}
          onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
        >
          {options.map((choice) => (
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
}: Labelled<readonly string[]> & { choices: Choices<string> }): ReactNode {
  return (
    <fieldset>
      <legend>{label}</legend>
      {labelAll(choices).map((choice) => (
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
}: Labelled<string> & { choices: Choices<string> }): ReactNode {
  return (
    <fieldset className="segments" aria-label={label}>
      {labelAll(choices).map((choice) => (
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
