import type { AroundNavHandler } from "wouter";

// The browser's Back button closes an open dialog. To make that work, opening a dialog adds a spare history entry
// with the current address. If the dialog is closed in another way, the spare entry stays, because removing it is
// asynchronous and would race with the next link. The next dialog reuses the spare entry, the next screen replaces
// it, and Back skips it.

const SPARE = "spare";
const BELOW_SPARE = "below-spare";

/** The functions that close the open dialogs. The frontmost dialog is last. */
const closers: (() => void)[] = [];
/**
 * When `popstate` fires, `history.state` already belongs to the new entry. This remembers whether the old
 * entry was the spare.
 */
let isOnSpare = history.state === SPARE;

function addSpare(): void {
  if (history.state === SPARE) return;
  history.replaceState(BELOW_SPARE, "");
  history.pushState(SPARE, "");
  isOnSpare = true;
}

addEventListener("popstate", ({ state }) => {
  const hasLeftSpare = isOnSpare && state === BELOW_SPARE;
  isOnSpare = state === SPARE;
  if (!hasLeftSpare) return;
  const close = closers.at(-1);
  if (!close) return history.back();
  if (closers.length > 1) addSpare();
  close();
});

/** Makes the Back button call `close`. Returns a function that cancels this. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addSpare();
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Makes the router's links replace the spare entry instead of adding another after it. */
export function replacingSpare(inner?: AroundNavHandler): AroundNavHandler {
  return (navigate, to, given) => {
    const options = history.state === SPARE ? { ...given, replace: true } : given;
    isOnSpare = false;
    return inner ? inner(navigate, to, options) : navigate(to, options);
  };
}
