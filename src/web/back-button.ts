import type { AroundNavHandler } from "wouter";

// The browser's Back closes an open dialog. For that, opening one adds a spare entry to the browser's history, with
// the screen's own address. Removing an entry is asynchronous and would race with the next link, so the spare stays
// when the dialog is closed in another way. The next dialog reuses it, the next screen replaces it, and Back skips it.

const SPARE = "spare";
const BELOW_SPARE = "below-spare";

/** How to close each open dialog, the one in front last. */
const closers: (() => void)[] = [];
/** `history.state` already belongs to the new entry when Back is reported, so the one left behind is noted here. */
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

/** Has Back call `close`, until the function that this gives is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addSpare();
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Makes a router's links take the place of the spare entry. */
export function replacingSpare(inner?: AroundNavHandler): AroundNavHandler {
  return (navigate, to, given) => {
    const options = history.state === SPARE ? { ...given, replace: true } : given;
    isOnSpare = false;
    return inner ? inner(navigate, to, options) : navigate(to, options);
  };
}
