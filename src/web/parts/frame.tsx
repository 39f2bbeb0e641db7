import { type ReactNode, useId } from "react";

export interface Labelled<Value> {
  label: string;
  hint?: string;
  /** What is wrong with the value, as a sentence. */
  problem?: string;
  value: Value;
  onChange(value: Value): void;
}

/** A control with its label and hint. */
export function Frame({
  label,
  hint,
  caution,
  problem,
  children,
}: {
  label: string;
  hint?: string;
  /** A warning that the value may be a mistake. It is shown instead of the hint. */
  caution?: string;
  problem?: string;
  children(ids: { id: string; "aria-describedby"?: string; "aria-invalid"?: true }): ReactNode;
}): ReactNode {
  const id = useId();
  const note = problem ?? caution ?? hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": note && `${id}-hint`, "aria-invalid": problem ? true : undefined })}
      {note && (
        <small id={`${id}-hint`} className={note === caution ? "notice" : undefined}>
          {note}
        </small>
      )}
    </div>
  );
}

export function focusFirstInvalid(): void {
  const field = document.querySelector<HTMLElement>("main [aria-invalid]");
  field?.focus();
  field?.scrollIntoView({ block: "center" });
}
