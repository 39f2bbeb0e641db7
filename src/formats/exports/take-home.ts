import { ATTRIBUTES } from "../../campaign/basics/attributes.js";
import { Refusal, refuse } from "../../campaign/basics/refusal.js";
import { listed } from "../../campaign/basics/wording.js";
import { isAttributeIn } from "../../campaign/traits/attributes.js";
import { percent } from "../../dice/chance.js";
import { writeThrow } from "../../dice/throw.js";
import { characterShown } from "../../engine/audience.js";
import { isForPlayers } from "../../engine/commands.js";
import type { History } from "../../engine/history.js";
import { offersTo } from "../../engine/offers.js";
import { snapshotOf } from "../../engine/snapshot.js";
import type { CharacterSnapshot, Offer } from "../../engine/views.js";
import { MOST_STEPS } from "../../planning/budget.js";
import { planIn } from "../../planning/questions.js";
import { planningOf } from "../../planning/system-planning.js";
import { RULEBOOK } from "../../rules.js";
import { changesOf, writeLife, writeTotals } from "../life.js";
import { levelsOf, markedTraits, writeMarks } from "../marks.js";
import type { Page, PageTable } from "./page.js";

// What a player takes home: their sheet, their odds and their plans, all worked out beforehand.

/** How many skills get a plan. Skills with points come first, and then the highest skills. */
const SKILLS_PLANNED = 12;
/** The page holds many plans, so they share one budget of work. It shows nothing beyond their horizon. */
const EFFORT = { mostSteps: MOST_STEPS / (SKILLS_PLANNED + ATTRIBUTES.length), seeksSoonest: false };

const attributesOf = ({ further }: CharacterSnapshot): string[] => [...ATTRIBUTES, ...Object.keys(further)];

function sheetTables(sheet: CharacterSnapshot): PageTable[] {
  const levels = levelsOf(sheet);
  const writeScore = (name: string): string => {
    const dm = sheet.dms[name];
    return `${levels.get(name)}${dm === undefined ? "" : `\nDM ${dm < 0 ? "" : "+"}${dm}`}`;
  };
  const traits = new Set([...Object.keys(sheet.skills).sort(), ...markedTraits(sheet)]);
  return [
    {
      heading: "Attributes",
      columns: attributesOf(sheet),
      rows: [attributesOf(sheet).map(writeScore)],
    },
    {
      heading: "Skills and points",
      columns: ["", "Level"],
      rows: [...traits].map((trait) => [
        `${trait}\n${writeMarks(sheet, trait)}`,
        `${levels.get(trait) ?? "–"}`,
      ]),
    },
  ];
}

function lastPage(sheet: CharacterSnapshot): PageTable[] {
  if (sheet.status === "active") return [];
  const heading = `What ${sheet.name} became`;
  return [{ heading, columns: ["", "At first", "At last"], rows: changesOf(sheet), note: writeLife(sheet) }];
}

function oddsTable(offers: readonly Offer[]): PageTable {
  return {
    heading: "Odds",
    columns: ["", "Cost", "Chance"],
    rows: offers.flatMap(({ command, title, cost, throw: toThrow, chance, refusal }) =>
      toThrow && chance && isForPlayers(RULEBOOK, command.type)
        ? [
            [
              `${title}\n${refusal?.message ?? writeThrow(toThrow)}`,
              cost ? `${cost.amount} ${cost.unit}` : "",
              percent(chance.ways / chance.outOf),
            ],
          ]
        : [],
    ),
  };
}

function planTables(history: History, sheet: CharacterSnapshot): PageTable[] {
  const levels = levelsOf(sheet);
  const { edition, settings } = history.state;
  const highest = Object.keys(sheet.skills).sort(
    (one, other) => (levels.get(other) ?? 0) - (levels.get(one) ?? 0),
  );
  const skills = [...new Set([...markedTraits(sheet), ...highest])].filter(
    (trait) => !isAttributeIn(settings, trait) && !edition.skills.isGroup(trait),
  );
  const running = planningOf(RULEBOOK).filter(
    ({ id }) => sheet.status === "active" && history.state.systems.includes(id),
  );
  return running.flatMap(({ name, plan: planner }) => {
    if (!planner) return [];
    const { system, unit, noun, usual } = planner;
    const horizons = [Math.ceil(usual / 4), Math.ceil(usual / 2), usual];
    const plans = [...skills.slice(0, SKILLS_PLANNED), ...attributesOf(sheet)].flatMap((trait) => {
      const to = (levels.get(trait) ?? 0) + 1;
      try {
        return planIn(history, sheet.id, trait, { system, to, [`${unit}s`]: usual }, EFFORT);
      } catch (error) {
        // With unusual settings a plan can be too large to compute. That plan is left off the page.
        if (error instanceof Refusal) return [];
        throw error;
      }
    });
    const open = plans.filter(({ standing }) => standing === "open");
    const closed = plans.filter((plan) => !open.includes(plan)).map(({ trait, to }) => `${trait} ${to}`);
    return {
      heading: `Plans under ${name}`,
      columns: [`The best chance within so many ${noun}s`, ...horizons.map(String)],
      rows: open.map(({ trait, to, advice, chances }) => [
        `${trait} ${to}\n${advice}`,
        ...horizons.map((units) => percent(chances[units] ?? 0)),
      ]),
      note: [
        closed.length > 0 && `Out of reach in that time: ${listed(closed)}.`,
        "Each plan stands alone, at this campaign's pace.",
      ]
        .filter(Boolean)
        .join(" "),
    };
  });
}

/** The page contains only what the players may see, even if the referee asks for it. */
export function takeHomeOf(history: History, nameOrId: string): Page {
  const { id } = characterShown(history.state, "players", nameOrId);
  const { name, date, characters, coming } = snapshotOf(history, "players");
  const sheet =
    characters.find((some) => some.id === id) ??
    refuse("unknown-character", `Nobody is called "${nameOrId}".`);
  const facts = [
    sheet.upp,
    sheet.age !== null && `age ${sheet.age}`,
    sheet.status !== "active" && sheet.status,
    writeMarks(sheet),
    ...(sheet.status === "active" ? writeTotals(sheet) : []),
  ];
  const dates = coming
    .filter(({ character }) => character === sheet.name)
    .map((item) => [item.text, item.date]);
  return {
    title: sheet.name,
    lines: [facts.filter(Boolean).join(" · "), `${name}, as of ${date}`],
    tables: [
      ...lastPage(sheet),
      ...sheetTables(sheet),
      { heading: "Coming", columns: [], rows: dates },
      oddsTable(offersTo(history, id)),
      ...planTables(history, sheet),
    ].filter(({ rows, note }) => rows.length > 0 || note),
  };
}
