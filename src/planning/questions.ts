import { z } from "zod";
import { checked } from "../campaign/contract/checked.js";
import * as field from "../campaign/contract/fields.js";
import { characterNamed } from "../campaign/state/party.js";
import { traitNamed } from "../campaign/traits/traits.js";
import { mustAcceptFurther } from "../engine/further-attributes.js";
import type { History } from "../engine/history.js";
import type { Rulebook, RuledState } from "../engine/rulebook.js";
import { mustRunIn } from "../engine/rulebook.js";
import { settingsSchema } from "../engine/settings.js";
import { MOST_STEPS } from "./budget.js";
import { type Forecast, forecast, type Progress } from "./forecast/forecast.js";
import { type Past, pastOf } from "./forecast/past.js";
import { type Focus, observedPace } from "./observed-pace.js";
import type { Pace } from "./pace.js";
import { type Effort, type Plan, plan } from "./plan/plan.js";
import {
  type ForecastRequest,
  forecastSchema,
  type PlanRequest,
  paceShape,
  planSchema,
  type TuneRequest,
  tuneSchema,
} from "./requests.js";
import { planningOf } from "./system-planning.js";
import { type Tuning, tune } from "./tune/tune.js";

// The three questions that can be asked of a campaign: a plan, a forecast and a tuning.

export function paceSchemaOf(rulebook: Rulebook): z.ZodType<Partial<Pace>> {
  return z.object(paceShape(planningOf(rulebook)));
}

/** Either a campaign's history, or its state plus the pace and past already read from the history. */
export type Source = History | (RuledState & { observed: Partial<Pace>; past?: Past });

export function paceIn(source: Source, focus?: Focus): Partial<Pace> {
  return "observed" in source ? source.observed : observedPace(source, focus);
}

export function pastIn(source: Source): Past {
  return "observed" in source ? (source.past ?? []) : pastOf(source);
}

export function planIn(
  source: Source,
  nameOrId: string,
  written: string,
  request: PlanRequest,
  effort?: Effort,
): Plan {
  const { rulebook, state } = source;
  const systems = planningOf(rulebook);
  const character = characterNamed(state, nameOrId);
  const trait = traitNamed(state, checked(field.name, written, "A trait's name"));
  const observed = paceIn(source, { character: character.id, trait });
  return plan(
    systems,
    { state, character, trait },
    checked(planSchema(systems), request, "the plan"),
    observed,
    effort,
  );
}

export function forecastIn(
  source: Source,
  request: ForecastRequest,
  onProgress?: Progress,
  mostSteps = MOST_STEPS,
): Forecast {
  const { rulebook, state } = source;
  const systems = planningOf(rulebook);
  const options = checked(
    forecastSchema(systems, settingsSchema(rulebook.settings)),
    request,
    "the forecast",
  );
  const chosen = [...(options.systems ?? []), ...(options.compare ?? []).flatMap((ids) => ids.split("+"))];
  mustRunIn(state.edition, rulebook.systems, chosen);
  const furtherAttributes = options.settings?.furtherAttributes ?? state.settings.furtherAttributes;
  mustAcceptFurther(state, rulebook.systems, furtherAttributes);
  const changed = { ...state, settings: { ...state.settings, furtherAttributes } };
  function respell(key: string, value: unknown): unknown {
    const setting = rulebook.settings.get(key);
    setting?.mustFit?.(value, changed.settings);
    return setting?.respell?.(value, (name) => traitNamed(changed, name)) ?? value;
  }
  const proposed = Object.entries(options.settings ?? {}).filter(([, value]) => value !== undefined);
  const settings = Object.fromEntries(proposed.map(([key, value]) => [key, respell(key, value)]));
  const changes = [...rulebook.settings]
    .filter(([key]) => key in settings)
    .map(([key, setting]) => `${setting.label}: ${setting.write(settings[key])}`);
  const ahead = forecast(
    systems,
    state,
    { ...options, settings, changes },
    paceIn(source),
    mostSteps,
    onProgress,
  );
  return { ...ahead, past: pastIn(source) };
}

export function tuneIn(source: Source, request: TuneRequest, onProgress?: Progress): Tuning {
  const systems = planningOf(source.rulebook);
  return tune(
    source,
    checked(tuneSchema(systems), request, "the tuning"),
    paceIn(source),
    MOST_STEPS,
    onProgress,
  );
}
