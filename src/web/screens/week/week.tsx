import { type ReactNode, useState } from "react";
import { writeDate } from "../../../campaign/basics/dates.js";
import { writeChance } from "../../actions/terms.js";
import { useHistory, useQuote } from "../../api/reads.js";
import { Button } from "../../parts/button.js";
import { Segments } from "../../parts/choices.js";
import { Icon } from "../../parts/icon.js";
import { Complaint, PageTitle, Section } from "../../parts/layout.js";
import { Marks } from "../../parts/marks.js";
import { useStored } from "../../stored.js";
import { useTable } from "../../table.js";
import { canBeUndone } from "../feed.js";
import { Due } from "../table/calendar.js";
import { dayOf, endOfOpenWeek, TITLE } from "./course.js";
import { PursuitDialog } from "./pursuit-dialog.js";
import { type DiceAsked, RealDice } from "./real-dice.js";
import { Results } from "./results.js";
import { activitiesAt, ongoingFor, type Row, rowsAt } from "./rows.js";
import { type AskDice, LATEST_BATCHES, useWeeks } from "./use-weeks.js";

const DICE = [
  { value: "rolled", label: "Boxcars rolls" },
  { value: "real", label: "Real dice" },
];

function PursuitRow({ character, plan, onOpen }: Row & { onOpen(): void }): ReactNode {
  const table = useTable();
  const ongoing = ongoingFor(table, character);
  const { data } = useQuote(plan?.command);
  const offer = plan && data;
  const warning = offer?.refusal ? `Sits out. ${offer.refusal.message}` : offer?.cautions?.join(" ");
  const isLapsed = !plan && character.id in table.week && activitiesAt(table).length > 0;
  return (
    <li>
      <button type="button" className="offer" onClick={onOpen}>
        <span>
          <b>{character.name}</b>{" "}
          <span className="pursuit">
            {plan?.text ?? (ongoing.length === 0 && <span className="muted">Nothing yet</span>)}{" "}
            {plan?.trait && <Marks character={character} trait={plan.trait} />}
          </span>{" "}
          {ongoing.length > 0 && <small>{ongoing.join(" · ")}</small>}{" "}
          {isLapsed && (
            <small className="sits-out">What they did is no longer in the rules. Choose again.</small>
          )}
          {warning && <small className="sits-out">{warning}</small>}
        </span>
        {offer && !offer.refusal && <span className="figure">{writeChance(offer)}</span>}
        <Icon name="next" />
      </button>
    </li>
  );
}

export function WeekScreen(): ReactNode {
  const table = useTable();
  const { date, due } = table.snapshot;
  const [dice, setDice] = useStored(table.storageKey("week-dice"), "rolled");
  const [asked, setAsked] = useState<DiceAsked>();
  const [opened, setOpened] = useState<string>();
  const askDice: AskDice = (date, throws) =>
    new Promise<number[][] | undefined>((answer) => setAsked({ date, throws, answer })).finally(() =>
      setAsked(undefined),
    );
  const weeks = useWeeks(dice === "real" ? askDice : undefined);
  const { run, isRunning } = weeks;

  const today = dayOf(date);
  const batches = useHistory(LATEST_BATCHES);
  const since = useHistory(run ? { after: run.after, limit: 1_000 } : { limit: 1 });
  // A run that was undone is over, whatever the date comes to later.
  const first = since.data?.[0];
  const isCurrent =
    run !== null && first !== undefined && canBeUndone(first) && run.from <= today && today <= run.until;
  const entries = isCurrent ? (since.data ?? []).filter(canBeUndone) : [];
  const openUntil = endOfOpenWeek(today, batches.data ?? []);
  const isPartWay = isCurrent && today < run.until && (today > run.from || openUntil !== undefined);
  const until = isPartWay ? run.until : openUntil;
  const isBusy = isRunning || weeks.isWaiting;
  // Not `disabled`, which would take the keyboard's focus away.
  const mover = {
    disabled: due.length > 0 || !batches.data || (!since.data && !isRunning),
    "aria-disabled": isBusy || undefined,
  };
  const rows = rowsAt(table);
  const character = table.character(opened);

  const controls = (
    <div className="row">
      {activitiesAt(table).length > 0 && (
        <Segments label="Dice" value={dice} onChange={(next) => isBusy || setDice(next)} choices={DICE} />
      )}
      {until === undefined || isRunning ? (
        <div className="row">
          <Button tone="primary" {...mover} onClick={() => weeks.begin(1)}>
            1 week
          </Button>
          <Button {...mover} onClick={() => weeks.begin(4)}>
            4 weeks
          </Button>
        </div>
      ) : (
        <div className="row">
          <Button tone="primary" {...mover} onClick={() => weeks.goOn(until, isPartWay ? run : undefined)}>
            Go on to {writeDate(until)}
          </Button>
          {until > (openUntil ?? today) && (
            <Button onClick={() => weeks.endOn(openUntil ?? today)}>
              {openUntil === undefined ? "Stop here" : "Only this week"}
            </Button>
          )}
        </div>
      )}
    </div>
  );
  return (
    <>
      <PageTitle title={TITLE} aside={controls}>
        {openUntil === undefined || isRunning
          ? "Everybody's throws, and then seven days pass."
          : "This week's throws are made. Its days have yet to pass."}
      </PageTitle>
      <Complaint error={weeks.error ?? batches.error} />
      <Due />
      <div className="columns week">
        {run && entries.length > 0 && <Results run={run} entries={entries} mayUndo={!isBusy} />}
        <Section title="Who does what">
          {rows.length === 0 && <p className="muted">Nobody is here yet.</p>}
          <ul className="rows">
            {rows.map((row) => (
              <PursuitRow key={row.character.id} {...row} onOpen={() => setOpened(row.character.id)} />
            ))}
          </ul>
        </Section>
      </div>
      {character && <PursuitDialog character={character} onClose={() => setOpened(undefined)} />}
      {asked && <RealDice key={asked.date} {...asked} />}
    </>
  );
}
