import { type ReactNode, useId } from "react";

export interface Labelled<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange(value: Value): void;
}

/** A control with its label and hint. */
export function Frame({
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
