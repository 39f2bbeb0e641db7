import type { Day } from "../../campaign/basics/dates.js";
import { refuse } from "../../campaign/basics/refusal.js";
import { counted } from "../../campaign/basics/wording.js";
import type { Turn } from "../../campaign/contract/turn.js";
import type { Settings } from "../../campaign/state/extensions.js";
import type { Character, EditionRules, State, Trait } from "../../campaign/state/state.js";
import { makeThrow } from "../../campaign/throws/last-throw.js";
import { traitSet } from "../../campaign/traits/traits.js";
import type { AimedThrow } from "../../dice/throw.js";
import { changed } from "./events.js";
import { type Learner, whyHeldBack } from "./learning.js";
import { countEnded, type Ended } from "./periods.js";
import { type Progress, type ProgressChange, progressOf } from "./record.js";
import type { Rule, Way } from "./rule.js";
import { accountFor, type Situation } from "./rules.js";
import { inTrait, writePoints } from "./wording.js";

export function situationOf(state: State, character: Character): Situation {
  const { edition, settings, today } = state;
  return {
    rule: settings["own.rule"],
    edition,
    settings,
    today,
    ended: countEnded(state),
    traits: character,
    progress: progressOf(character),
  };
}

/** The learner used in real play. Each step is recorded as events and described in sentences. */
export class TurnLearner implements Learner {
  readonly rule: Rule;
  readonly settings: Settings;
  readonly today: Day;
  /** The arithmetic of the latest attempt, written out. */
  working = "";
  /** Sentences about rises. They are held back until the points that paid for them have been reported. */
  readonly #rises: string[] = [];
  #facesUsed = 0;

  constructor(
    private readonly turn: Turn,
    readonly traits: Character,
    /** The faces of real dice, for all the throws in order. */
    private readonly faces?: readonly number[],
  ) {
    ({ rule: this.rule, settings: this.settings, today: this.today } = situationOf(turn.state, traits));
  }

  get edition(): EditionRules {
    return this.turn.state.edition;
  }

  get ended(): Ended {
    return countEnded(this.turn.state);
  }

  get progress(): Progress {
    return progressOf(this.traits);
  }

  say(text: string): void {
    this.turn.say(text, this.traits);
  }

  passes(asked: AimedThrow, trait: Trait | undefined, way?: Way): boolean {
    const dice = this.faces?.slice(this.#facesUsed, this.#facesUsed + asked.count);
    this.#facesUsed += asked.count;
    if (dice && dice.length < asked.count) this.#refuseFaces(way ? "at least " : "");
    const purpose = way ? `${way.name}${inTrait(trait)}` : `raising ${trait}`;
    const { success, working } = makeThrow(this.turn, this.traits, asked, {
      kind: way ? "check" : "purchase",
      purpose,
      dice,
    });
    if (way)
      this.say(`${this.traits.name} ${success ? "passes" : "fails"} the check for ${purpose} (${working}).`);
    else this.working = ` (${working})`;
    return success === true;
  }

  apply(change: ProgressChange): void {
    this.turn.record(changed, { character: this.traits.id, change });
  }

  raise(trait: Trait, level: number, price: number): void {
    const verb = level === 0 ? `learns ${trait} at` : `raises ${trait} to`;
    this.turn.record(traitSet, { character: this.traits.id, trait, level });
    this.#rises.push(
      `${this.traits.name} ${verb} ${level}${this.working} for ${writePoints(this.rule, price)}`,
    );
  }

  /**
   * Reports a gain or loss of points, and then any resulting rises. The last sentence also gives the points
   * left. Pass `opening` without full stops.
   */
  tell(trait: Trait | undefined, ...opening: string[]): void {
    const sentences = [...opening, ...this.#rises.splice(0)];
    const left = `, and has ${accountFor(this, trait).points}${sentences.length > opening.length ? " left" : ""}`;
    for (const [place, sentence] of sentences.entries())
      this.say(`${sentence}${place === sentences.length - 1 ? left : ""}.`);
    const obstacle = trait !== undefined && whyHeldBack(this, trait);
    if (obstacle) this.say(`The next rise in ${trait} is paid for, but held back. ${obstacle}`);
  }

  mustHaveUsedFaces(): void {
    if (this.faces && this.faces.length > this.#facesUsed) this.#refuseFaces("");
  }

  #refuseFaces(atLeast: string): never {
    const needed = this.#facesUsed;
    return refuse(
      "invalid",
      `This takes ${atLeast}${counted(needed, "die", "dice")}, but was given ${this.faces?.length}.`,
      {
        path: ["dice"],
        facts: { needed },
      },
    );
  }
}
