import { type ComponentProps, type ReactNode, useId } from "react";
import { Button } from "./button.js";

interface Labelled<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange(value: Value): void;
}

type Native = Pick<ComponentProps<"input">, "required" | "placeholder" | "disabled" | "type" | "maxLength">;

function Frame({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children(ids: { id: string; "aria-describedby"?: string }): ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function TextInput({
  label,
  hint,
  value,
  onChange,
  suggestions,
  ...native
}: Labelled<string> & Native & { suggestions?: readonly string[] }): ReactNode {
  const list = useId();
  return (
    <Frame label={label} hint={hint}>
      {(ids) => (
        <>
          <input
            {...ids}
            {...native}
            autoComplete="off"
            list={suggestions && list}
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
          {suggestions && (
            <datalist id={list}>
              {suggestions.map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Frame>
  );
}

export function LongTextInput({
  label,
  hint,
  value,
  onChange,
  rows = 3,
  placeholder,
}: Labelled<string> & { rows?: number; placeholder?: string }): ReactNode {
  return (
    <Frame label={label} hint={hint}>
      {(ids) => (
        <textarea
          {...ids}
          rows={rows}
          placeholder={placeholder}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Frame>
  );
}

export interface Range {
  min?: number;
  max?: number;
  step?: number | "any";
  /** Adds buttons for one less and one more, which count from this while the field is empty. */
  stepsFrom?: number;
}

export function NumberInput({
  label,
  hint,
  value,
  onChange,
  stepsFrom,
  ...native
}: Labelled<number | undefined> & Range & Native): ReactNode {
  const { min = -Infinity, max = Infinity } = native;
  const stepper = (by: 1 | -1): ReactNode =>
    stepsFrom !== undefined && (
      <Button
        icon={by > 0 ? "plus" : "minus"}
        aria-label={`${by > 0 ? "Raise" : "Lower"} ${label}`}
        onClick={() => onChange(Math.max(min, Math.min(max, (value ?? stepsFrom) + by)))}
      />
    );
  return (
    <Frame label={label} hint={hint}>
      {(ids) => (
        <div className={stepsFrom === undefined ? undefined : "stepper"}>
          {stepper(-1)}
          <input
            {...ids}
            {...native}
            type="number"
            value={value ?? ""}
            onChange={({ target }) => onChange(target.value === "" ? undefined : target.valueAsNumber)}
          />
          {stepper(1)}
        </div>
      )}
    </Frame>
  );
}

export function Slider({ label, value, onChange, max }: Labelled<number> & { max: number }): ReactNode {
  return (
    <Frame label={label}>
      {(ids) => (
        <input
          {...ids}
          type="range"
          min={0}
          max={max}
          value={value}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      )}
    </Frame>
  );
}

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
}: Labelled<boolean> & Pick<Native, "disabled">): ReactNode {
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

/** Any number of some choices. */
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

/** A row of buttons of which one is pressed. */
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
