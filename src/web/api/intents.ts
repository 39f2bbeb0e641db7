import { useSyncExternalStore } from "react";
import { platform } from "../platform.js";
import { forget, keysUnder, readStored, store } from "../stored.js";
import { hasCode, OUT_OF_TOUCH, Problem } from "./transport.js";

/** A change that the user has committed to. It counts once, however often it is sent. */
export interface Intent<Body = unknown> {
  id: string;
  /** Those of one queue are settled in order. It is also where they are stored. */
  queue: string;
  route: string;
  body: Body;
  madeAt: number;
  /** Left over from an earlier page, or sent without an answer: in both cases it may have arrived. */
  doubt?: "resumed" | "unanswered";
}

/** Finds what became of an intent that is too old to send, without making it happen. */
export type LookUp<Answer> = (intent: Intent) => Promise<Answer>;

/** After this the table may have moved on, and an intent is only looked up. */
const SEND_FOR_MS = 60_000;
const RETRY_MS = 700;

let unsettled: readonly Intent[] = [];
const listeners = new Set<() => void>();
const lastInQueue = new Map<string, Promise<unknown>>();

function setUnsettled(intents: readonly Intent[]): void {
  unsettled = intents;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useUnsettled(): readonly Intent[] {
  return useSyncExternalStore(subscribe, () => unsettled);
}

/** Nothing new is taken until the last is settled. Only what is meant to be repeated may line up, while in touch. */
export function mustWait(queue: string, repeats: boolean, intents = unsettled): boolean {
  return intents.some((intent) => intent.queue === queue && (!repeats || intent.doubt));
}

/** Makes an intent, and keeps it until it is settled. */
export function commit<Body>(queue: string, route: string, body: Body): Intent<Body> {
  // `crypto.randomUUID` does not exist on plain http.
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const intent = { id, queue, route, body, madeAt: Date.now() };
  // A file is too big to keep.
  if (!(body instanceof Blob)) store(queue + id, intent);
  setUnsettled([...unsettled, intent]);
  return intent;
}

/** Takes up what an earlier page left unsettled, oldest first. */
export function resume<Body>(queue: string): Intent<Body>[] {
  const left = keysUnder(queue)
    .flatMap((key) => readStored<Intent<Body>>(key) ?? [])
    .filter(({ id }) => !unsettled.some((intent) => intent.id === id))
    .sort((one, other) => one.madeAt - other.madeAt)
    .map((intent): Intent<Body> => ({ ...intent, doubt: "resumed" }));
  if (left.length > 0) setUnsettled([...unsettled, ...left]);
  return left;
}

async function answerTo<Answer>(intent: Intent, lookUp: LookUp<Answer>): Promise<Answer> {
  const { id, route, body, madeAt } = intent;
  for (;;) {
    // A clock that was set back says nothing of an intent's age.
    const isOld = Math.abs(Date.now() - madeAt) > SEND_FOR_MS;
    try {
      return await (isOld
        ? lookUp(intent)
        : platform.transport.request<Answer>({ method: "POST", route, body, key: id }));
    } catch (error) {
      if (hasCode(error, OUT_OF_TOUCH)) intent.doubt = "unanswered";
      if (!intent.doubt) throw error;
      // A busy server's no to a retry does not say that the first try failed.
      if (!(error instanceof Problem && error.isTemporary)) {
        if (isOld) throw error;
        // The first try may still be on its way. Once it has been looked up, the table will refuse that too.
        return lookUp(intent).catch(() => Promise.reject(error));
      }
      setUnsettled([...unsettled]);
      await new Promise((retry) => setTimeout(retry, RETRY_MS));
    }
  }
}

/** Gives the intent's result or its refusal, however long the table is out of touch. */
export function settle<Answer>(intent: Intent, lookUp: LookUp<Answer>): Promise<Answer> {
  const { id, queue } = intent;
  const ask = (): Promise<Answer> => answerTo(intent, lookUp);
  const answer = (lastInQueue.get(queue) ?? Promise.resolve()).then(ask, ask).finally(() => {
    forget(queue + id);
    setUnsettled(unsettled.filter((other) => other !== intent));
  });
  lastInQueue.set(queue, answer);
  return answer;
}
