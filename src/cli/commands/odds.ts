import { percent } from "../../dice/chance.js";
import { writeThrow } from "../../dice/throw.js";
import { offersTo } from "../../engine/offers.js";
import type { Offer } from "../../engine/views.js";
import { openLedger } from "../locate.js";
import { colours, print, printJson } from "../output.js";
import { table } from "../table.js";

function writeColumns({ title, cost, throw: asked, chance, stakes, refusal }: Offer): string[] {
  return [
    title,
    cost ? `${cost.amount} ${cost.unit}` : "",
    asked ? writeThrow(asked) : "",
    chance ? `${percent(chance.ways / chance.outOf)} (${chance.ways}/${chance.outOf})` : "",
    refusal?.message ?? stakes ?? "",
  ];
}

function printGroup(heading: string, note: string, offers: readonly Offer[]): void {
  if (offers.length > 0)
    print(colours.bold(heading), table(["", "Cost", "Throw", "Chance", note], offers.map(writeColumns)), "");
}

export function odds(
  campaign: string,
  character: string,
  trait: string | undefined,
  { json }: { json?: boolean },
): void {
  const offers = offersTo(openLedger(campaign).read(), character, trait);
  if (json) {
    printJson(offers);
    return;
  }
  printGroup(
    "Open now",
    "At stake",
    offers.filter(({ refusal }) => !refusal),
  );
  printGroup(
    "Not now",
    "Why not",
    offers.filter(({ refusal }) => refusal),
  );
  if (offers.length === 0) print("There is nothing to try yet.");
  if (trait === undefined)
    print(colours.dim("Add a trait's name to see all that bears on it, also for a skill not yet held."));
}
