import { basename } from "node:path";
import { Refusal, refuse } from "../../campaign/basics/refusal.js";
import { counted, listed } from "../../campaign/basics/wording.js";
import type { History } from "../../engine/history.js";
import { play } from "../../engine/play.js";
import { talliesIn } from "../../engine/rulebook.js";
import { snapshotOf } from "../../engine/snapshot.js";
import { fileRulesOf } from "../../formats/file-rules.js";
import { fitIntoCampaign } from "../../formats/fitting.js";
import { importCommand } from "../../formats/import-command.js";
import { LARGEST_FILE, mustNeedNoMending, readCharacterFile } from "../../formats/importing.js";
import type { Reading } from "../../formats/reading.js";
import { namesakeOf, updateOf } from "../../formats/updating.js";
import type { Ledger } from "../../stores/sqlite/ledger.js";
import { surroundings } from "../../surroundings.js";
import { readInput, sourceName } from "../input.js";
import { openLedger } from "../locate.js";
import { complain, print, printJson, warn } from "../output.js";
import { writeNameAndStatus, writeSkills } from "../sheets.js";
import { table } from "../table.js";

interface Options {
  json?: boolean;
  npc?: boolean;
  dryRun?: boolean;
  encoding?: string;
  update?: boolean;
}

/** The result of importing one file. `entry` is missing if nothing was saved. */
type Imported = Omit<Reading, "cards"> & {
  entry?: number;
  updates?: { name: string; differences: string[] }[];
};

function addToCampaign(
  history: History,
  reading: Reading,
  source: string,
  { npc, update }: Options,
): Imported & { entry: number } {
  const { characters, remarks, cards } = fitIntoCampaign(history.state, reading, update);
  if (characters.length === 0)
    refuse(
      "not-now",
      `Everyone in ${source} is already in the campaign. To update their sheets, add --update.`,
    );
  const marked = <Found extends object>(found: Found): Found => (npc ? { ...found, npc } : found);
  const whole = cards
    .filter(({ character }) => character.upp)
    .map((card) => ({ ...card, character: marked(card.character) }));
  const sheets = update ? snapshotOf(history, "referee").characters : [];
  const { skills } = history.state.edition;
  const updates = whole.flatMap((card) => {
    const sheet = namesakeOf(sheets, card);
    return sheet
      ? { name: sheet.name, differences: updateOf(sheet, card, talliesIn(history), skills).differences }
      : [];
  });
  if (updates.filter(({ differences }) => differences.length === 0).length === whole.length)
    refuse("not-now", `Everyone in ${source} is already up to date.`);
  const result = play(
    history,
    importCommand(whole, talliesIn(history), basename(source), { sheets, skills }),
    surroundings(),
  );
  if (!result.ok) refuse(result.code, `Nothing was imported from ${source}. ${result.message}`);
  const leftOut = cards
    .filter(({ character }) => !character.upp)
    .map(({ character }) => ({
      where: character.name,
      message: "Left out, for want of a UPP. Mend it in the file, or on the page Add characters.",
    }));
  return {
    entry: result.entry,
    characters: characters.map(marked),
    remarks: [...remarks, ...leftOut],
    ...(update && { updates }),
  };
}

async function importFile(ledger: Ledger, file: string, options: Options): Promise<Imported> {
  const source = sourceName(file);
  const reading = mustNeedNoMending(
    await readCharacterFile(await readInput(file, LARGEST_FILE), source, {
      rules: fileRulesOf(ledger.read().state),
      encoding: options.encoding,
    }),
    source,
  );
  if (!options.dryRun) return ledger.write((history) => addToCampaign(history, reading, source, options));
  const history = ledger.read();
  const { entry, ...found } = addToCampaign(history, reading, source, options);
  history.rewind(entry - 1);
  return found;
}

function report(source: string, { entry, characters, remarks, updates = [] }: Imported): void {
  const rows = characters.map((found) => [
    writeNameAndStatus(found),
    [found.upp, ...Object.entries(found.further ?? {}).flat()].join(" "),
    `${found.age ?? ""}`,
    writeSkills(found.skills),
  ]);
  print(table(["Name", "UPP", "Age", "Skills"], rows), "");
  for (const { name, differences } of updates)
    print(`${name} is updated: ${listed(differences) || "nothing differs"}.`);
  for (const { where, message } of remarks) warn(`${source}, ${where}: ${message}`);
  if (updates.length < characters.length && characters.some(({ birthday }) => birthday === undefined))
    warn(
      `${source}: Where no birthday is given it is day 001, which is also the day of the yearly review. character.edit changes it.`,
    );
  const count = counted(characters.length, "character");
  if (entry === undefined) print(`${count} found in ${source}. Nothing was saved.`);
  else print(`${count} imported from ${source}. To take that back, apply {"type":"undo","entry":${entry}}.`);
}

export async function importFiles(
  campaign: string,
  files: readonly string[],
  options: Options,
): Promise<void> {
  const ledger = openLedger(campaign);
  for (const file of files) {
    try {
      const imported = await importFile(ledger, file, options);
      if (options.json) printJson({ ok: true, file, ...imported });
      else report(sourceName(file), imported);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (options.json) printJson({ ok: false, file, code: error.code, message: error.message });
      complain(error.message);
    }
  }
}
