import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Conditions } from "../../table/commands.js";
import type { Played } from "../../table/views.js";
import { useOverlay } from "../actions/overlay.js";
import { withQuery } from "../paths.js";
import { keyOf } from "../stored.js";
import { type Table, useTable } from "../table.js";
import { call, queries } from "./client.js";
import { commit, type Intent, mustWait, resume, settle, useUnsettled } from "./intents.js";
import { LIVE } from "./reads.js";
import { findTermsShown } from "./terms-shown.js";
import { type Command, hasCode, Problem } from "./transport.js";

const NOT_SAVED =
  "Your last action did not reach Boxcars in time, and was not saved. Do it again if you still want it.";
const NOT_KNOWN =
  "Boxcars was out of touch while making a campaign. Look in the list of campaigns before you try again.";

function commandQueue({ storageKey, you }: Table): string {
  return storageKey("commands", you.player ?? "");
}

function lookUpCommand({ route, id }: Intent): Promise<Played> {
  return call<Played>("GET", route.replace("?", `/${id}?`)).catch((error) => {
    throw hasCode(error, "not-found") ? new Problem("not-saved", NOT_SAVED) : error;
  });
}

type OnPlayed = (played: Played, command: Command) => void;

function useSettling(
  onPlayed: OnPlayed,
  onError: (error: Error) => void,
): UseMutationResult<Played, Error, Intent<Command>> {
  return useMutation({
    mutationFn: (intent: Intent<Command>) => settle(intent, lookUpCommand),
    onSuccess: (played, { body }) => onPlayed(played, body),
    onError,
    // A refusal too may mean that the page is showing old terms.
    onSettled: () => void queries.invalidateQueries({ queryKey: [LIVE] }),
  });
}

/** Settles the commands that were on their way when this page or another tab was closed, before a tap can come. */
export function useResumedCommands(onPlayed: OnPlayed, onError: (error: Error) => void): void {
  const queue = commandQueue(useTable());
  const { mutate } = useSettling(onPlayed, onError);
  useLayoutEffect(() => {
    const settleAll = (): void => resume<Command>(queue).forEach((intent) => void mutate(intent));
    settleAll();
    addEventListener("focus", settleAll);
    return () => removeEventListener("focus", settleAll);
  }, [queue, mutate]);
}

interface Sending extends Pick<UseMutationResult, "error" | "isIdle" | "reset"> {
  /**
   * Sends the command with the terms on which the page is showing it, and gives whether it was played.
   * While `isWaiting`, it is not even sent.
   */
  send(command: Command, conditions?: Conditions): Promise<boolean>;
  /** Some command of this seat is not settled yet. */
  isWaiting: boolean;
}

interface SendOptions {
  /** Each of several quick taps is meant, so they line up. */
  repeats?: boolean;
  onError?(error: Error): void;
}

export function useSend(onPlayed: OnPlayed, { repeats = false, onError }: SendOptions = {}): Sending {
  const table = useTable();
  const overlay = useOverlay();
  const queue = commandQueue(table);
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);
  // A form that has been closed meanwhile cannot show its own refusal.
  const tellIfClosed = ({ message }: Error): void => (isShown.current ? undefined : overlay.tell(message));
  const { mutateAsync, error, isIdle, reset } = useSettling(onPlayed, onError ?? tellIfClosed);
  async function send(command: Command, conditions?: Conditions): Promise<boolean> {
    if (mustWait(queue, repeats)) return false;
    const query = { begun: table.begun, terms: findTermsShown(table, command), ...conditions };
    return mutateAsync(commit(queue, withQuery(table.route("/commands"), query), command)).then(
      () => true,
      () => false,
    );
  }
  return { send, isWaiting: mustWait(queue, repeats, useUnsettled()), error, isIdle, reset };
}

const CREATIONS = keyOf("", "creations");

interface Creating extends Pick<UseMutationResult<{ id: string }>, "data" | "error" | "reset"> {
  create(route: string, body?: unknown): void;
  isWaiting: boolean;
}

/** For each way of making a campaign. It also settles one that was on its way when the page was last closed. */
export function useCreate(onCreated?: (id: string) => void, { resumes = true } = {}): Creating {
  const { mutate, data, error, reset } = useMutation({
    mutationFn: (intent: Intent) =>
      settle<{ id: string }>(intent, () => Promise.reject(new Problem("not-known", NOT_KNOWN))),
    onSettled: () => void queries.invalidateQueries({ queryKey: ["/campaigns"] }),
  });
  useLayoutEffect(() => {
    if (resumes) for (const intent of resume(CREATIONS)) mutate(intent);
  }, [mutate, resumes]);
  // An effect, so that a late answer leads nobody away from another screen.
  const created = useEffectEvent((id: string) => onCreated?.(id));
  useEffect(() => {
    if (data) created(data.id);
  }, [data]);
  function create(route: string, body?: unknown): void {
    if (!mustWait(CREATIONS, false)) mutate(commit(CREATIONS, route, body));
  }
  return { create, isWaiting: mustWait(CREATIONS, false, useUnsettled()), data, error, reset };
}

/** Any other change: one that does no harm if it is made twice. What it changes comes back by the live stream. */
export function useChange<Answer = undefined>(
  onSuccess?: (answer: Answer) => void,
  onError?: () => void,
): UseMutationResult<Answer, Error, Parameters<typeof call>> {
  return useMutation({
    mutationFn: (request: Parameters<typeof call>) => call<Answer>(...request),
    onSuccess,
    onError,
  });
}
