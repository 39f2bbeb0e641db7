import { LIMITS } from "../campaign/basics/limits.js";
import { refuse } from "../campaign/basics/refusal.js";
import { figure } from "../campaign/basics/wording.js";
import { playBegan } from "../campaign/batch.js";
import type { Phase } from "../campaign/contract/commands.js";
import type { Caution } from "../campaign/contract/turn.js";
import type { State } from "../campaign/state/state.js";
import type { Dice } from "../dice/dice.js";
import { mustBeRunning, type ParsedCommand } from "./commands.js";
import type { Decision } from "./entry.js";
import { noteEntry, revise } from "./evolve.js";
import type { History } from "./history.js";
import { blankDecision, Recorder } from "./recorder.js";
import { START } from "./setup.js";

function mustBeInOrder({ entries, state }: History, { kind }: ParsedCommand): void {
  if (entries.length === 0 && kind.type !== START) refuse("not-now", `A campaign begins with ${START}.`);
  if (entries.length > 0 && kind.type === START) refuse("not-now", `${state.name} has already been started.`);
  if (entries.length >= LIMITS.entries)
    refuse("limit", `A campaign holds at most ${figure(LIMITS.entries)} entries.`);
}

export function phaseOf({ kind }: ParsedCommand, { events }: Decision): Phase {
  // A batch is preparation, unless one of its commands was more than a correction.
  if (events.some(({ type }) => type === playBegan.type)) return "play";
  return kind.phase ?? (kind.access === "correction" ? "preparation" : "play");
}

/**
 * Decides a command without changing the history, or throws a refusal. Returns the decision and, except for an undo or
 * a reversal, the state after it.
 */
export function decide(
  history: History,
  command: ParsedCommand,
  dice: Dice,
  isByPlayer = false,
  before = history.state,
): { decision: Decision; state?: State; cautions?: Caution[] } {
  mustBeInOrder(history, command);
  mustBeRunning(history, command);
  const { kind, data } = command;
  if ("undo" in kind) return { decision: kind.undo(history, data, isByPlayer ? "players" : "referee") };

  const decision = blankDecision();
  const cautions: Caution[] = [];
  const state = revise(before, (draft) => {
    const turn = new Recorder(
      history.rulebook,
      draft,
      decision,
      history.entries.length + 1,
      dice,
      isByPlayer,
    );
    kind.decide(turn, data);
    turn.finish();
    cautions.push(...turn.cautions.values());
    noteEntry(draft, { ...decision, phase: phaseOf(command, decision) });
  });
  return { decision, state, cautions };
}
