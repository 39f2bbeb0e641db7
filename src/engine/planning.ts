import { z } from "zod";
import { checked } from "../campaign/contract/checked.js";
import * as field from "../campaign/contract/fields.js";
import { skillRenamed } from "../campaign/state/life.js";
import { characterNamed } from "../campaign/state/party.js";
import type { State } from "../campaign/state/state.js";
import { traitNamed } from "../campaign/traits/traits.js";
import { MOST_STEPS } from "../planning/budget.js";
import { type Forecast, forecast, type Progress } from "../planning/forecast/forecast.js";
import { type Past, pastOf } from "../planning/forecast/past.js";
import { type Focus, observedPace } from "../planning/observed-pace.js";
import type { Pace } from "../planning/pace.js";
import { type Plan, plan } from "../planning/plan/plan.js";
import {
  type ForecastRequest,
  forecastSchema,
  type PlanRequest,
  paceShape,
  planSchema,
  type TuneRequest,
  tuneSchema,
} from "../planning/requests.js";
import { type Tuning, tune } from "../planning/tune/tune.js";
import { PLANNING } from "../systems/planning.js";
import type { History } from "./history.js";
import { slotRestored } from "./reversal/events.js";
import { SETTINGS, settingsSchema } from "./settings.js";

// Plans, forecasts and tuning under the registered systems.

const [PLAN, FORECAST] = [planSchema(PLANNING), forecastSchema(PLANNING, settingsSchema)];
const TUNE = tuneSchema(PLANNING);
export const paceSchema: z.ZodType<Partial<Pace>> = z.object(paceShape(PLANNING));

/** A campaign's history, or its state and what the history showed. */
export type Source = History | { state: State; observed: Partial<Pace>; past?: Past };

export function paceIn(source: Source, focus?: Focus): Partial<Pace> {
  return "observed" in source ? source.observed : observedPace(PLANNING, source, focus);
}

export function pastIn(source: Source): Past {
  return "observed" in source ? (source.past ?? []) : pastOf(PLANNING, source, [skillRenamed, slotRestored]);
}

export function planIn(
  source: Source,
  nameOrId: string,
  written: string,
  request: PlanRequest,
  mostSteps = MOST_STEPS,
): Plan {
  const { state } = source;
  const character = characterNamed(state, nameOrId);
  const trait = traitNamed(state, checked(field.name, written, "A trait's name"));
  const observed = paceIn(source, { character: character.id, trait });
  return plan(PLANNING, { state, character, trait }, checked(PLAN, request, "the plan"), observed, mostSteps);
}

export function forecastIn(
  source: Source,
  request: ForecastRequest,
  onProgress?: Progress,
  mostSteps = MOST_STEPS,
): Forecast {
  const { state } = source;
  const options = checked(FORECAST, request, "the forecast");
  const respell = (key: string, value: unknown): unknown =>
    SETTINGS.get(key)?.respell?.(value, (name) => traitNamed(state, name)) ?? value;
  const proposed = Object.entries(options.settings ?? {}).filter(([, value]) => value !== undefined);
  const settings = Object.fromEntries(proposed.map(([key, value]) => [key, respell(key, value)]));
  const changes = [...SETTINGS]
    .filter(([key]) => key in settings)
    .map(([key, setting]) => `${setting.label}: ${setting.write(settings[key])}`);
  const ahead = forecast(
    PLANNING,
    state,
    { ...options, settings, changes },
    paceIn(source),
    mostSteps,
    onProgress,
  );
  return { ...ahead, past: pastIn(source) };
}

export function tuneIn(source: Source, request: TuneRequest, onProgress?: Progress): Tuning {
  return tune(
    PLANNING,
    source.state,
    checked(TUNE, request, "the tuning"),
    paceIn(source),
    MOST_STEPS,
    onProgress,
  );
}
