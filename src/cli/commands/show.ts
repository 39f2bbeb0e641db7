import { writeDayOfYear } from "../../campaign/basics/dates.js";
import type { SkillList } from "../../campaign/basics/skills.js";
import { counted, listed } from "../../campaign/basics/wording.js";
import { nameSystem } from "../../campaign/contract/system.js";
import type { Settings } from "../../campaign/state/extensions.js";
import { characterNamed } from "../../campaign/state/party.js";
import { writeNote } from "../../campaign/story/notes.js";
import { viewGrowth } from "../../engine/growth/growth.js";
import type { History } from "../../engine/history.js";
import { snapshotOf } from "../../engine/snapshot.js";
import type { CharacterSnapshot, Snapshot } from "../../engine/views.js";
import { changesOf, writeGoal, writeLife } from "../../formats/life.js";
import {
  levelIn,
  levelsOf,
  markedTraits,
  writeAttributeDm,
  writeMarks,
  writeScores,
} from "../../formats/marks.js";
import { RULEBOOK } from "../../rules.js";
import { openLedger } from "../locate.js";
import { colours, print, printJson } from "../output.js";
import { writeNameAndStatus, writeSkills } from "../sheets.js";
import { table } from "../table.js";

const COMING_SHOWN = 8;
const LATEST_SHOWN = 8;

function printParty(
  { name, edition, weekday, date, systems, sessions, sessionOpen, characters }: Snapshot,
  settings: Settings,
): void {
  const rules = listed(
    RULEBOOK.systems.filter(({ id }) => systems.includes(id)).map((system) => nameSystem(system, settings)),
  );
  const game = RULEBOOK.editions.slice(1).find(({ id }) => id === edition);
  const session = sessionOpen ? ` Game session ${sessions} is open.` : "";
  print(`${colours.bold(name)}, ${weekday} ${date}. ${game ? `${game.name}. ` : ""}${rules}.${session}`, "");
  if (characters.length === 0) {
    print('There are no characters yet. Bring them in with "boxcars import".');
    return;
  }
  const rows = characters
    .toSorted((one, other) => Number(one.status !== "active") - Number(other.status !== "active"))
    .map((character) => [
      writeNameAndStatus(character),
      writeScores(character),
      `${character.age ?? ""}`,
      writeMarks(character),
      [
        writeSkills(character.skills),
        ...markedTraits(character).map((trait) => `  ${trait}: ${writeMarks(character, trait)}`),
        writeGoal(character),
      ]
        .filter(Boolean)
        .join("\n"),
    ]);
  print(table(["Name", "UPP", "Age", "", "Skills"], rows));
}

function printSheet(character: CharacterSnapshot, skillList: SkillList): void {
  const { upp, age, birthday, player, notes } = character;
  const facts = [
    character.description,
    `UPP ${upp}`,
    `age ${age ?? "unknown"}`,
    `birthday ${writeDayOfYear(birthday)}`,
    player && `played by ${player}`,
    `colour ${character.colour}`,
    writeMarks(character),
  ];
  const traits = [...new Set([...levelsOf(character).keys(), ...markedTraits(character)])];
  const rows = traits.map((trait) => [
    trait,
    `${levelIn(character, trait, skillList) ?? "-"}`,
    [writeAttributeDm(character, trait), writeMarks(character, trait)].filter(Boolean).join(", "),
  ]);
  print(
    colours.bold(writeNameAndStatus(character)),
    facts.filter(Boolean).join(", "),
    writeLife(character),
    ...[writeGoal(character)].filter(Boolean),
    "",
    table(["Trait", "Level", ""], rows),
  );
  const changes = character.status === "active" ? [] : changesOf(character);
  if (changes.length > 0)
    print(
      "",
      colours.bold(`What ${character.name} became`),
      table(["Trait", "At first", "At last"], changes),
    );
  if (notes) print("", notes);
}

function printGrowth(history: History, character: string): void {
  const { headline, milestones, more } = viewGrowth(history, { character, limit: LATEST_SHOWN }, "referee");
  if (milestones.length === 0) return;
  const rows = milestones.map(({ date, title, cause = "" }) => [date, title, cause]);
  print("", colours.bold(`Growth: ${headline.toLowerCase()}`), table(["", "", ""], rows));
  if (more > 0) print(colours.dim(`and ${more} more`));
}

function printNotes({ notes }: Snapshot): void {
  const rows = notes
    .slice(-LATEST_SHOWN)
    .map((note) => [note.date, writeNote(note), note.shared ? "shared" : ""]);
  if (rows.length > 0) print("", colours.bold("Latest notes"), table(["", "", ""], rows));
}

function printAgenda({ due, coming }: Snapshot): void {
  if (due.length > 0) print("", colours.red("Due before time can move"), ...due.map(({ text }) => text));
  if (coming.length === 0) return;
  const rows = coming
    .slice(0, COMING_SHOWN)
    .map(({ date, days, text }) => [date, `in ${counted(days, "day")}`, text]);
  print("", colours.bold("Coming"), table(["", "", ""], rows));
  if (coming.length > COMING_SHOWN) print(colours.dim(`and ${coming.length - COMING_SHOWN} more`));
}

function narrowToCharacter(snapshot: Snapshot, name: string): Snapshot {
  return {
    ...snapshot,
    characters: snapshot.characters.filter((character) => character.name === name),
    notes: snapshot.notes.filter(({ character }) => character === name),
    due: snapshot.due.filter(({ character }) => character === name),
    coming: snapshot.coming.filter(({ character }) => character === name),
  };
}

export function show(campaign: string, character: string | undefined, { json }: { json?: boolean }): void {
  const history = openLedger(campaign).read();
  const whole = snapshotOf(history, "referee");
  const snapshot =
    character === undefined ? whole : narrowToCharacter(whole, characterNamed(history.state, character).name);
  if (json) {
    printJson(snapshot);
    return;
  }
  if (character === undefined) printParty(snapshot, history.state.settings);
  else for (const sheet of snapshot.characters) printSheet(sheet, history.state.edition.skills);
  if (character === undefined) printNotes(snapshot);
  else printGrowth(history, character);
  printAgenda(snapshot);
}
