import { type ReactNode, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { LIMITS } from "../../campaign/basics/limits.js";
import { counted } from "../../campaign/basics/wording.js";
import { percent } from "../../dice/chance.js";
import type { RuleGroup } from "../../engine/house-rules.js";
import type { CharacterSnapshot } from "../../engine/views.js";
import { levelIn } from "../../formats/marks.js";
import type { PlanForm } from "../../planning/outline.js";
import type { Pace } from "../../planning/pace.js";
import type { Plan } from "../../planning/plan/plan.js";
import { PlayButton } from "../actions/play-button.js";
import { useLiveRead, useSkillList } from "../api/reads.js";
import { Button } from "../parts/button.js";
import { Chart } from "../parts/chart.js";
import { Segments } from "../parts/choices.js";
import { NumberInput, Slider } from "../parts/inputs.js";
import { Complaint, Fold, Loading, PageTitle } from "../parts/layout.js";
import { Marks } from "../parts/marks.js";
import { SpecialityChoice } from "../parts/speciality-choice.js";
import { withQuery } from "../paths.js";
import { Assumptions, PaceFields } from "../planning/pace-fields.js";
import { usePlanning } from "../planning/use-worker.js";
import { screensAt } from "../systems/running-screens.js";
import { useTable } from "../table.js";

function Answer({ plan, isStale }: { plan: Plan; isStale: boolean }): ReactNode {
  return (
    <div className="terms" role="status" aria-busy={isStale}>
      {plan.standing === "open" && <p className="chance">{percent(plan.chance)}</p>}
      <p>{plan.text}</p>
      <p>
        <b>{plan.advice}</b>
      </p>
    </div>
  );
}

function ChanceChart({ plan: { chances, horizon, unit, text } }: { plan: Plan }): ReactNode {
  return (
    <Chart
      description={text}
      caption={`The best chance, by the number of ${unit}s allowed.`}
      x={{ from: 0, to: horizon, write: (units) => [units === 0 ? "today" : `${units}`] }}
      y={{ from: 0, to: 100, write: (share) => [`${share}%`] }}
      series={[{ name: "Chance", line: chances.map((chance, units) => [units, 100 * chance]) }]}
    />
  );
}

interface Props {
  character: CharacterSnapshot;
  trait: string;
  level: number | undefined;
  form: PlanForm;
}

function Planner({ character, trait, level, form }: Props): ReactNode {
  const table = useTable();
  const next = (level ?? 0) + 1;
  const goalLevel =
    character.goal?.trait === trait && !character.goal.reached ? character.goal.level : undefined;
  const [to, setTo] = useState<number | undefined>(goalLevel ?? next);
  const [horizon, setHorizon] = useState<number>(form.usual);
  const [asked, setAsked] = useState<Partial<Pace>>({});
  const request = { ...asked, system: form.system, to: to ?? next, [`${form.unit}s`]: horizon };
  const paceRoute = withQuery("/pace", { character: character.id, trait });
  const { query, error } = usePlanning<Plan>({ plan: [character.id, trait, request] }, paceRoute);
  const plan = query.data;
  const soonest = plan?.soonest;
  return (
    <>
      <div className="fields">
        <NumberInput
          label="Level to reach"
          min={1}
          max={LIMITS.skillLevel}
          stepsFrom={next}
          value={to}
          onChange={setTo}
        />
        <Slider
          label={`Within ${counted(horizon, form.noun)}`}
          max={form.most}
          value={horizon}
          onChange={setHorizon}
        />
      </div>
      <Complaint error={error} />
      {plan ? <Answer plan={plan} isStale={query.isPlaceholderData} /> : !error && <Loading />}
      {plan &&
        plan.standing !== "met" &&
        plan.to !== goalLevel &&
        table.actsFor(character) &&
        !character.npc && (
          <PlayButton
            icon="star"
            command={{ type: "goal.set", character: character.id, trait, level: plan.to }}
          >
            Make this {table.isYou(character) ? "your" : "the"} goal
          </PlayButton>
        )}
      {soonest && (
        <Button onClick={() => setHorizon(soonest.horizon)}>
          Allow {counted(soonest.horizon, form.noun)}
        </Button>
      )}
      {plan?.standing === "open" && plan.horizon > 0 && <ChanceChart plan={plan} />}
      {plan && <Assumptions assumptions={plan.assumptions} />}
      <Fold title="Change the pace">
        <PaceFields fields={form.pace} asked={asked} used={plan?.pace} onChange={setAsked} />
      </Fold>
    </>
  );
}

export function PlanScreen({ id }: { id: string }): ReactNode {
  const table = useTable();
  const skillList = useSkillList();
  const [search, setSearch] = useSearchParams();
  const character = table.character(id);
  const trait = search.get("trait") ?? character?.goal?.trait;
  const systems = screensAt(table).filter((some) => some.plan);
  // A system's name can depend on the campaign's settings.
  const named = useLiveRead<RuleGroup[]>("/rules").data?.flatMap(({ system }) => system ?? []);
  const [chosen, choose] = useState("");
  const form = (systems.find((some) => some.id === chosen) ?? systems[0])?.plan;
  if (!character || !trait || !form)
    return <PageTitle title="Nothing to plan">Go to a character, and tap a skill or an attribute.</PageTitle>;
  const back = (
    <Link className="button" href={table.screen(`/characters/${character.id}`)}>
      Back to the sheet
    </Link>
  );
  const level = levelIn(character, trait, skillList);
  const [has, lacks] = table.isYou(character)
    ? ["You have", "You do not have"]
    : [`${character.name} has`, `${character.name} does not have`];
  return (
    <div className="narrow">
      <PageTitle title={`A plan for ${trait}`} aside={back}>
        {level === undefined ? `${lacks} it yet.` : `${has} it at ${level}.`}
      </PageTitle>
      <div className="stack">
        <div className="row">
          <Marks character={character} />
          <Marks character={character} trait={trait} />
        </div>
        {systems.length > 1 && (
          <Segments
            label="Under"
            value={form.system}
            onChange={choose}
            choices={systems.map(({ id }) => ({
              value: id,
              label: named?.find((some) => some.id === id)?.name ?? "…",
            }))}
          />
        )}
        {skillList.isGroup(trait) ? (
          <SpecialityChoice group={trait} onPick={(trait) => setSearch({ trait }, { replace: true })} />
        ) : (
          <Planner key={`${form.system} ${trait}`} {...{ character, trait, level, form }} />
        )}
      </div>
    </div>
  );
}
