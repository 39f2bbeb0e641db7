import { counted } from "../../campaign/basics/wording.js";
import { percent } from "../../dice/chance.js";
import type { Plan } from "../../planning/plan/plan.js";
import { planIn } from "../../planning/questions.js";
import type { PlanRequest } from "../../planning/requests.js";
import { openLedger } from "../locate.js";
import { colours, print, printJson } from "../output.js";
import { bar, table } from "../table.js";

type Options = PlanRequest & { json?: boolean };

const MOST_BARS = 12;

function writeChart({ chances, horizon, unit }: Plan): string {
  const step = Math.ceil(horizon / MOST_BARS) || 1;
  const within = (units: number): string => (units === 0 ? "today" : counted(units, unit));
  const rows = chances.map((chance, units) => [within(units), percent(chance), bar(chance)]);
  const shown = rows.filter((_, units) => (horizon - units) % step === 0);
  return table(["Within", "Chance", ""], shown);
}

export function plan(campaign: string, character: string, trait: string, options: Options): void {
  const { json, ...request } = options;
  const answer = planIn(openLedger(campaign).read(), character, trait, request);
  if (json) {
    printJson(answer);
    return;
  }
  print(colours.bold(answer.text), answer.advice);
  if (answer.standing === "open") print("", writeChart(answer));
  if (answer.assumptions.length > 0) print("", ...answer.assumptions.map(colours.dim));
}
