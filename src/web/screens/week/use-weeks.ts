import { useEffect, useRef, useState } from "react";
import { DAYS_A_WEEK, type Day, writeDate } from "../../../campaign/basics/dates.js";
import type { CharacterSnapshot, HistoryEntry, Offer } from "../../../engine/views.js";
import type { TableView } from "../../../table/views.js";
import { useOverlay } from "../../actions/overlay.js";
import { call } from "../../api/client.js";
import type { Command } from "../../api/transport.js";
import { useSend } from "../../api/writes.js";
import { withQuery } from "../../paths.js";
import { useStored } from "../../stored.js";
import { type Table, tableOf, useTable } from "../../table.js";
import { dayOf, endOfOpenWeek, nextStep, TAG, TITLE } from "./course.js";
import { rowsAt } from "./rows.js";

/** A PC's part in one week. */
export interface Part {
  character: string;
  name: string;
  offer: Offer;
}

export type Figures = Pick<CharacterSnapshot, "marks" | "skills" | "attributes">;

/** Some weeks that were asked for on this device. */
export interface Run {
  from: Day;
  until: Day;
  /** The latest entry before it. */
  after: number;
  /** Each PC's figures as it began, and as its latest week left them. */
  before: Record<string, Figures>;
  latest?: Record<string, Figures>;
  /** By the date on which each week began. */
  weeks: Record<string, Part[]>;
}

/** Gives the faces for the first so many of the throws, or nothing if the week is called off. */
export type AskDice = (date: string, throws: readonly Part[]) => Promise<number[][] | undefined>;

export const LATEST_BATCHES = { type: `batch.${TAG}`, limit: 100 };

export const isThrown = ({ offer }: Part): boolean => offer.throw !== undefined && !offer.refusal;

const batchOf = (commands: Command[]): Command => ({ type: "batch", title: TITLE, tag: TAG, commands });

function partsAt(table: Table): Promise<Part[]> {
  return Promise.all(
    rowsAt(table).flatMap(({ character: { id, name }, plan }) =>
      plan
        ? call<Offer>("POST", table.route("/quotes"), plan.command).then((offer) => ({
            character: id,
            name,
            offer,
          }))
        : [],
    ),
  );
}

const figuresAt = ({ snapshot }: Table): Run["before"] =>
  Object.fromEntries(
    snapshot.characters.map(({ id, marks, skills, attributes }) => [id, { marks, skills, attributes }]),
  );

function runFrom(table: Table, until: Day): Run {
  return {
    from: dayOf(table.snapshot.date),
    until,
    after: table.snapshot.entries,
    before: figuresAt(table),
    weeks: {},
  };
}

interface Weeks {
  run: Run | null;
  isRunning: boolean;
  isWaiting: boolean;
  error: Error | undefined;
  begin(weeks: number): void;
  /** Takes up weeks that stopped short of this day. */
  goOn(until: Day, begun?: Run): void;
  /** Drops what is left after this day. */
  endOn(day: Day): void;
}

/** Throws and passes week after week. Each command is an intent, so it counts once however often it is sent. */
export function useWeeks(askDice: AskDice | undefined): Weeks {
  const shown = useTable();
  const overlay = useOverlay();
  const [run, setRun] = useStored<Run | null>(shown.storageKey("weeks"), null);
  const [isRunning, setRunning] = useState(false);
  const [error, setError] = useState<Error>();
  const { send, isWaiting } = useSend(() => undefined, { onError: setError });
  const life = useRef({ isShown: false, isBusy: false }).current;
  useEffect(() => {
    life.isShown = true;
    return () => {
      life.isShown = false;
    };
  }, [life]);

  /** Not from the live view, which may lag behind the command just played. */
  async function look(until: Day): Promise<{ table: Table; step: ReturnType<typeof nextStep> }> {
    const table = tableOf(await call<TableView>("GET", shown.route()));
    const batches = await call<HistoryEntry[]>("GET", shown.route(withQuery("/history", LATEST_BATCHES)));
    const today = dayOf(table.snapshot.date);
    const mayMove = life.isShown && table.snapshot.due.length === 0;
    return { table, step: mayMove ? nextStep(today, until, endOfOpenWeek(today, batches)) : undefined };
  }

  async function play(until: Day, begun?: Run): Promise<void> {
    let current = begun;
    for (;;) {
      const { table, step } = await look(until);
      if (!step) return current && setRun({ ...current, latest: figuresAt(table) });
      current ??= runFrom(table, until);
      const { date } = table.snapshot;
      const parts = step.throws ? await partsAt(table) : [];
      const throws = parts.filter(isThrown);
      const open = parts.filter(({ offer }) => !offer.refusal);
      // Quoted before the dice are asked for, since those are thrown on these terms.
      const week = batchOf(open.map(({ offer }) => offer.command));
      const quoted = open.length > 0 ? await call<Offer>("POST", table.route("/quotes"), week) : undefined;
      const faces = askDice && throws.length > 0 ? await askDice(date, throws) : [];
      if (!faces) return;
      if (faces.length > 0) {
        // Real dice take a while, in which another device may have played this week.
        const now = await look(until);
        if (!now.step?.throws || now.step.to !== step.to)
          throw new Error("The campaign moved on while the dice were entered, so they were not used.");
      }
      if (step.throws) current = { ...current, weeks: { ...current.weeks, [date]: parts } };
      setRun({ ...current, latest: undefined });
      const commands = open.map((part) => ({ ...part.offer.command, dice: faces[throws.indexOf(part)] }));
      if (quoted && !(await send(batchOf(commands), { terms: quoted.terms }))) return;
      // To a date and not by days, so that it is refused if the week has been passed elsewhere.
      if (!(await send({ type: "calendar.advance", to: writeDate(step.to) }))) return;
    }
  }

  function start(until: Day, begun?: Run): void {
    if (life.isBusy || isWaiting) return;
    life.isBusy = true;
    setRunning(true);
    setError(undefined);
    overlay.tell(undefined);
    play(until, begun)
      .catch(setError)
      .finally(() => {
        life.isBusy = false;
        setRunning(false);
      });
  }

  return {
    ...{ run, isRunning, isWaiting, error },
    begin: (weeks) => start(dayOf(shown.snapshot.date) + weeks * DAYS_A_WEEK),
    goOn: (until, begun) => start(until, begun),
    endOn: (day) => setRun(run && { ...run, until: day }),
  };
}
