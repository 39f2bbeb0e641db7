import { createContext, type ReactNode, useContext, useState } from "react";
import { isAttribute } from "../../../../campaign/basics/attributes.js";
import { didYouMean, nameKey } from "../../../../campaign/basics/names.js";
import { writePeriod } from "../../../../systems/own-rule/periods.js";
import {
  type Formula,
  type Limit,
  MOST_DICE,
  PERIODS,
  type RuleThrow,
  USUAL_DICE,
} from "../../../../systems/own-rule/rule.js";
import type { Mistake } from "../../../../systems/own-rule/schema.js";
import { traitsIn } from "../../../../systems/own-rule/traits-named.js";
import { useSkillList } from "../../../api/reads.js";
import { Select, Tick } from "../../../parts/choices.js";
import { NumberInput, TextInput } from "../../../parts/inputs.js";
import { useTable } from "../../../table.js";

export type Path = Mistake["path"];

export const Mistakes = createContext<readonly Mistake[]>([]);

/** Returns a function that describes the mistake in a field, if it has one. */
export function useProblems(): (...path: Path) => string | undefined {
  const mistakes = useContext(Mistakes);
  return (...path) => {
    const mistake = mistakes.find((some) => `${some.path}` === `${path}`);
    return mistake && `This ${mistake.problem}`;
  };
}

/** Returns a function that warns about the first unknown trait in a list. */
export function useDoubts(): (traits: readonly string[]) => string | undefined {
  const skillList = useSkillList();
  const held = useTable().snapshot.characters.flatMap(({ skills }) => Object.keys(skills));
  return (traits) => {
    if (skillList.names.length === 0) return undefined;
    const odd = traits.find(
      (trait) =>
        !isAttribute(trait.toUpperCase()) &&
        !skillList.find(trait) &&
        !held.map(nameKey).includes(nameKey(trait)),
    );
    return odd && `Boxcars knows no skill called “${odd}”.${didYouMean(odd, [...skillList.names, ...held])}`;
  };
}

/**
 * Remembers the last defined value, so that a part of the rule keeps its values when it is switched off and
 * on again.
 */
export function useLast<Value>(value: Value | undefined, first: Value): Value {
  const [last, setLast] = useState(first);
  if (value !== undefined && value !== last) setLast(value);
  return last;
}

interface Props<Value> {
  path: Path;
  value: Value;
  onChange(value: Value): void;
}

export function FormulaInput({
  path,
  value = "",
  caution,
  ...rest
}: Props<Formula | undefined> & {
  label: string;
  hint?: string;
  caution?: string;
  placeholder?: string;
}): ReactNode {
  const [problemAt, doubtAbout, skillList] = [useProblems(), useDoubts(), useSkillList()];
  return (
    <TextInput
      {...rest}
      spellCheck={false}
      autoCapitalize="none"
      caution={doubtAbout(traitsIn(value, skillList)) ?? caution}
      problem={problemAt(...path)}
      value={`${value}`}
    />
  );
}

const DICE = Array.from({ length: MOST_DICE }, (_, place) => ({ value: place + 1, label: `${place + 1}D` }));
const DIRECTIONS = [
  { value: "high", label: "The target or more" },
  { value: "under", label: "The target or less" },
] as const;

export function ThrowInputs<Value extends RuleThrow>({ path, value, onChange }: Props<Value>): ReactNode {
  const change = (more: Partial<RuleThrow>): void => onChange({ ...value, ...more });
  return (
    <div className="fields wide">
      <FormulaInput
        label="Target"
        path={[...path, "target"]}
        value={value.target}
        onChange={(target = "") => change({ target })}
      />
      <FormulaInput
        label="DM"
        placeholder="0"
        path={[...path, "dm"]}
        value={value.dm}
        onChange={(dm) => change({ dm })}
      />
      <Select
        label="Dice"
        choices={DICE}
        value={value.dice ?? USUAL_DICE}
        onChange={(dice) => change({ dice })}
      />
      <Select
        label="It must come to"
        choices={DIRECTIONS}
        value={value.under ? "under" : "high"}
        onChange={(direction) => change({ under: direction === "under" })}
      />
    </div>
  );
}

const PERIOD_CHOICES = PERIODS.map((per) => ({ value: per, label: writePeriod({ per }) }));

export function LimitInputs({
  path,
  value,
  onChange,
  label,
  counted,
}: Props<Limit | undefined> & { label: string; counted: string }): ReactNode {
  const problemAt = useProblems();
  const last = useLast<Limit>(value, { most: 1, per: "episode" });
  return (
    <>
      <Tick label={label} value={value !== undefined} onChange={(on) => onChange(on ? last : undefined)} />
      {value && (
        <div className="fields wide">
          <NumberInput
            label={`Most ${counted}`}
            min={1}
            problem={problemAt(...path, "most")}
            value={value.most || undefined}
            onChange={(most = 0) => onChange({ ...value, most })}
          />
          <Select
            label="In each"
            choices={PERIOD_CHOICES}
            value={value.per}
            onChange={(per) => onChange({ ...value, per })}
          />
        </div>
      )}
    </>
  );
}
