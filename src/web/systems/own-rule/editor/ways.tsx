import type { ReactNode } from "react";
import { USUAL_TARGET } from "../../../../campaign/throws/task-throws.js";
import { MOST_WAYS, OCCASIONS, type Way } from "../../../../systems/own-rule/rule.js";
import { Button } from "../../../parts/button.js";
import { Select, Tick } from "../../../parts/choices.js";
import { NumberInput, TextInput } from "../../../parts/inputs.js";
import { cautionOnCondition } from "./cautions.js";
import type { DraftWay } from "./draft.js";
import { FormulaInput, LimitInputs, ThrowInputs, useLast, useProblems } from "./inputs.js";

const WHEN: Record<Way["when"], string> = {
  session: "At the end of a game session",
  episode: "At the end of an episode",
  week: "For a week of study",
  referee: "When the referee says",
  throw: "By a task throw",
};

function WayInputs({
  way,
  place,
  onChange,
}: {
  way: DraftWay;
  place: number;
  onChange(way: DraftWay): void;
}): ReactNode {
  const problemAt = useProblems();
  const change = (more: Partial<Way>): void => onChange({ ...way, ...more });
  const path = ["earn", place];
  const isThrown = way.when === "throw";
  const lastCheck = useLast(way.check, { target: USUAL_TARGET });
  return (
    <>
      <div className="fields wide">
        <TextInput
          label="Called"
          problem={problemAt(...path, "name")}
          value={way.name}
          onChange={(name) => change({ name })}
        />
        <Select
          label="Earned"
          choices={OCCASIONS.map((value) => ({ value, label: WHEN[value] }))}
          value={way.when}
          onChange={(when) => change({ when, if: way.if ?? "natural = 12" })}
        />
        <FormulaInput
          label="Pays"
          placeholder="1"
          path={[...path, "amount"]}
          value={way.amount}
          onChange={(amount) => change({ amount })}
        />
        {isThrown ? (
          <FormulaInput
            label="If"
            hint="Such as natural = 12, or effect < 0 for a failure."
            caution={cautionOnCondition(way.if)}
            path={[...path, "if"]}
            value={way.if}
            onChange={(holds) => change({ if: holds })}
          />
        ) : (
          <NumberInput
            label="Paid every how many times"
            hint="For one payment after eight weeks, 8."
            placeholder="1"
            problem={problemAt(...path, "every")}
            value={way.every}
            onChange={(every) => change({ every })}
          />
        )}
      </div>
      {!isThrown && (
        <Tick
          label="Each payment takes a throw"
          value={way.check !== undefined}
          onChange={(on) => change({ check: on ? lastCheck : undefined })}
        />
      )}
      {!isThrown && way.check && (
        <ThrowInputs path={[...path, "check"]} value={way.check} onChange={(check) => change({ check })} />
      )}
      {!isThrown && (
        <Tick
          label="It needs a better teacher"
          hint={
            way.teacher && way.when !== "week"
              ? "You give it from the character's page, where you name the teacher."
              : undefined
          }
          value={way.teacher === true}
          onChange={(teacher) => change({ teacher })}
        />
      )}
      <LimitInputs
        label="Limit how often it pays"
        counted="payments"
        path={[...path, "limit"]}
        value={way.limit}
        onChange={(limit) => change({ limit })}
      />
    </>
  );
}

export function Ways({
  ways,
  onChange,
}: {
  ways: readonly DraftWay[];
  onChange(ways: DraftWay[]): void;
}): ReactNode {
  return (
    <>
      {[...ways.entries()].map(([place, way]) => (
        <fieldset key={place} className="card" aria-label={`Way ${place + 1}`}>
          <WayInputs way={way} place={place} onChange={(next) => onChange(ways.with(place, next))} />
          {ways.length > 1 && (
            <div className="row">
              <Button tone="quiet" icon="close" onClick={() => onChange(ways.toSpliced(place, 1))}>
                Remove this way
              </Button>
            </div>
          )}
        </fieldset>
      ))}
      {ways.length < MOST_WAYS && (
        <div className="row">
          <Button
            icon="plus"
            onClick={() => onChange([...ways, { name: `Way ${ways.length + 1}`, when: "referee" }])}
          >
            Another way
          </Button>
        </div>
      )}
    </>
  );
}
