import type { ReactNode } from "react";
import { USUAL_TARGET } from "../../../../campaign/throws/task-throws.js";
import { MEANINGS } from "../../../../systems/own-rule/formula/names.js";
import { isShared } from "../../../../systems/own-rule/rule.js";
import { STARTERS } from "../../../../systems/own-rule/starters.js";
import { useTraitRules } from "../../../api/reads.js";
import { Select } from "../../../parts/choices.js";
import { NumberInput, TextInput } from "../../../parts/inputs.js";
import { Fold, Section } from "../../../parts/layout.js";
import { TraitList } from "../../../parts/trait-lists.js";
import { useTable } from "../../../table.js";
import { cautionOnAllowed, cautionOnPool } from "./cautions.js";
import type { Draft } from "./draft.js";
import { FormulaInput, LimitInputs, ThrowInputs, useDoubts, useLast, useProblems } from "./inputs.js";
import { Ways } from "./ways.js";

interface Props {
  draft: Draft;
  change(more: Partial<Draft>): void;
}

const POOLS = [
  { value: "shared", label: "In one pool, for any trait" },
  { value: "per-trait", label: "In a tally on each trait" },
] as const;
const FIRST_LEVELS = ([1, 0] as const).map((value) => ({ value, label: `Level ${value}` }));
const RISES = [
  { value: "bought", label: "When the player buys it" },
  { value: "attempt", label: "When the player passes a throw" },
  { value: "automatic", label: "By itself, once it is paid for" },
] as const;

function Points({ draft, change }: Props): ReactNode {
  const problemAt = useProblems();
  const caution = cautionOnPool(draft, useTable().snapshot);
  // When the referee renames an example, the example's source no longer applies.
  const ownSource = STARTERS.some(({ rule }) => rule.source === draft.source) ? undefined : draft.source;
  return (
    <>
      <div className="fields wide">
        <TextInput
          label="The rule is called"
          problem={problemAt("name")}
          value={draft.name}
          onChange={(name) => change({ name, source: ownSource })}
        />
        <TextInput
          label="Where it comes from (optional)"
          problem={problemAt("source")}
          value={draft.source ?? ""}
          onChange={(source) => change({ source })}
        />
        <TextInput
          label="Its points are called"
          problem={problemAt("points")}
          value={draft.points}
          onChange={(points) => change({ points })}
        />
        <Select
          label="They are kept"
          choices={POOLS}
          value={draft.pool}
          onChange={(pool) => change({ pool })}
        />
      </div>
      {caution && <small className="notice">{caution}</small>}
    </>
  );
}

function Prices({ draft: { price, firstLevel = 1 }, change }: Props): ReactNode {
  const problem = useProblems()("price");
  return (
    <>
      <div className="fields wide">
        <FormulaInput
          label="A skill level costs"
          hint="“sought” is the level to be reached, as in 3 * sought."
          placeholder="Skills do not rise"
          path={problem ? ["price"] : ["price", "skill"]}
          value={price.skill}
          onChange={(skill) => change({ price: { ...price, skill } })}
        />
        <FormulaInput
          label="An attribute point costs"
          placeholder="Attributes do not rise"
          path={["price", "attribute"]}
          value={price.attribute}
          onChange={(attribute) => change({ price: { ...price, attribute } })}
        />
        <Select
          label="A new skill starts at"
          choices={FIRST_LEVELS}
          value={firstLevel}
          onChange={(firstLevel) => change({ firstLevel })}
        />
      </div>
      <Fold title="What a formula can use">
        <ul className="assumptions">
          {Object.entries(MEANINGS).map(([name, meaning]) => (
            <li key={name}>
              <b>{name}</b>: {meaning}
            </li>
          ))}
          <li>
            <b>STR</b> to <b>SOC</b>: the scores. <b>DM(EDU)</b> is -1 at 3 to 5, 0 at 6 to 8, +1 at 9 to 11,
            and so on
          </li>
          <li>
            <b>IS("Pilot", "STR")</b>: whether the trait is one of these
          </li>
          <li>
            <b>+ - * / ^ = &lt;&gt; &lt; &lt;= &gt; &gt;=</b>, and{" "}
            <b>IF, AND, OR, NOT, MIN, MAX, FLOOR, CEILING, CHOOSE</b>: as in a spreadsheet
          </li>
        </ul>
      </Fold>
    </>
  );
}

function Rising({ draft, change }: Props): ReactNode {
  const [problemAt, doubtAbout] = [useProblems(), useDoubts()];
  const { attempt, barred = [] } = draft;
  const rise = (attempt && "attempt") || (draft.automatic && !isShared(draft) ? "automatic" : "bought");
  const doubt = doubtAbout(barred);
  const lastAttempt = useLast(attempt, { target: USUAL_TARGET });
  const game = useTraitRules();
  return (
    <>
      <Select
        label="A trait rises"
        choices={RISES.filter(({ value }) => value !== "automatic" || !isShared(draft))}
        value={rise}
        onChange={(chosen) =>
          change({
            automatic: chosen === "automatic",
            attempt: chosen === "attempt" ? lastAttempt : undefined,
          })
        }
      />
      {attempt && (
        <div className="card">
          <ThrowInputs path={["attempt"]} value={attempt} onChange={(attempt) => change({ attempt })} />
          <div className="fields wide">
            <FormulaInput
              label="A failure loses"
              placeholder="0"
              path={["attempt", "lose"]}
              value={attempt.lose}
              onChange={(lose) => change({ attempt: { ...attempt, lose } })}
            />
            <NumberInput
              label="Days before another try"
              placeholder="0"
              problem={problemAt("attempt", "lockDays")}
              value={attempt.lockDays}
              onChange={(lockDays) => change({ attempt: { ...attempt, lockDays } })}
            />
          </div>
        </div>
      )}
      <LimitInputs
        label="Limit how often a character rises"
        counted="rises"
        path={["rises"]}
        value={draft.rises}
        onChange={(rises) => change({ rises })}
      />
      <FormulaInput
        label="Only if (optional)"
        hint="For skills and attributes alike. With gained < 2, each rises twice at most."
        caution={cautionOnAllowed(draft, game)}
        path={["allowed"]}
        value={draft.allowed}
        onChange={(allowed) => change({ allowed })}
      />
      <TraitList
        label="These never rise"
        value={barred}
        onChange={(traits) => change({ barred: [...traits] })}
      />
      {doubt && <small className="notice">{doubt}</small>}
    </>
  );
}

export function RuleForm(props: Props): ReactNode {
  return (
    <div>
      <Section title="Points">
        <Points {...props} />
      </Section>
      <Section title="Ways to earn them">
        <Ways ways={props.draft.earn} onChange={(earn) => props.change({ earn })} />
      </Section>
      <Section title="Prices">
        <Prices {...props} />
      </Section>
      <Section title="Rising">
        <Rising {...props} />
      </Section>
    </div>
  );
}
