import type { ReactNode } from "react";
import { LIMITS } from "../../campaign/basics/limits.js";
import type { FormField } from "../../campaign/contract/forms.js";
import { Select, Tick } from "../parts/choices.js";
import { LongTextInput, NumberInput, TextInput } from "../parts/inputs.js";
import { TraitList, TraitTable } from "../parts/trait-lists.js";
import { useTable } from "../table.js";

export const asText = (value: unknown): string => (typeof value === "string" ? value : "");
export const asNumber = (value: unknown): number | undefined =>
  typeof value === "number" ? value : undefined;
export const asList = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);
export const asLevels = (value: unknown): Record<string, number> =>
  Object.fromEntries(Object.entries(value ?? {}).map(([trait, level]) => [trait, Number(level)]));

export function FieldInput({
  field,
  value,
  onChange,
}: {
  field: FormField;
  value: unknown;
  onChange(value: unknown): void;
}): ReactNode {
  const { invited, snapshot } = useTable();
  const { kind, label, hint, placeholder, required, suggestions, min, max, stepsFrom } = field;
  const shared = { label, hint, onChange };
  switch (kind) {
    case "number":
    case "die":
      return (
        <NumberInput
          {...shared}
          {...{ min, max, stepsFrom, placeholder, required }}
          value={asNumber(value)}
        />
      );
    case "text":
      return <TextInput {...shared} {...{ placeholder, required, suggestions }} value={asText(value)} />;
    case "player": {
      const players = new Set([...invited, ...snapshot.characters.flatMap(({ player }) => player ?? [])]);
      return <TextInput {...shared} suggestions={[...players]} value={asText(value)} />;
    }
    case "notes":
      return <LongTextInput {...shared} value={asText(value)} />;
    case "flag":
      return <Tick {...shared} value={value === true} />;
    case "choice": {
      const none = required ? [] : [{ value: "", label: "None" }];
      return <Select {...shared} choices={[...none, ...(suggestions ?? [])]} value={asText(value)} />;
    }
    case "levels":
      return <TraitTable {...shared} skillsOnly min={0} max={LIMITS.skillLevel} value={asLevels(value)} />;
    case "trait":
    case "skill":
      return (
        <TraitList
          label={label}
          most={1}
          skillsOnly={kind === "skill"}
          likely={suggestions}
          value={value ? [asText(value)] : []}
          onChange={([trait]) => onChange(trait)}
        />
      );
  }
}
