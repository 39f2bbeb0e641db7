// Prevents accidental taps: the second half of a double tap, and a tap on a control that has just appeared or moved
// under the finger. At those moments, styles/tap-guard.css briefly covers that one spot. The rest of the page and the
// keyboard keep working. A control in a `data-repeats` element is meant to be tapped repeatedly, so it is not
// covered.

/** This is the default double-click time on Windows. */
const GUARD_MS = 500;
const CONTROL = "button, a, summary";

const page = document.documentElement;
/** The position of the mouse or of the last tap. */
let spot = { x: -1, y: -1 };
let atSpot: Element | undefined;
let repeating: Element | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

function controlAtSpot(): Element | undefined {
  return document.elementsFromPoint(spot.x, spot.y).find((element) => element.matches(CONTROL));
}

function moveTo({ clientX, clientY }: MouseEvent): void {
  spot = { x: clientX, y: clientY };
  atSpot = controlAtSpot();
}

function cover(): void {
  clearTimeout(timer);
  page.style.setProperty("--guarded-spot", `${spot.y}px auto auto ${spot.x}px`);
  page.toggleAttribute("data-guarded", true);
  timer = setTimeout(() => page.removeAttribute("data-guarded"), GUARD_MS);
}

function onClick(event: MouseEvent): void {
  const { target, detail } = event;
  // A click by the keyboard has a `detail` of 0.
  if (detail === 0 || !(target instanceof Element) || !target.closest(CONTROL)) return;
  repeating?.removeAttribute("data-repeating");
  repeating = target.closest("[data-repeats]");
  repeating?.toggleAttribute("data-repeating", true);
  moveTo(event);
  cover();
}

function onPageChanged(): void {
  const before = atSpot;
  atSpot = controlAtSpot();
  if (atSpot && atSpot !== before) cover();
}

/** A control that the user scrolls under the finger needs no guard. */
function onScroll(): void {
  atSpot = controlAtSpot();
}

/** Stops a held-down Enter key from pressing a button repeatedly. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement))
    event.preventDefault();
}

export function guardTaps(): void {
  const first = { capture: true };
  addEventListener("click", onClick, first);
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && moveTo(event), first);
  addEventListener("scroll", onScroll, first);
  addEventListener("keydown", onKeyDown, first);
  new MutationObserver(onPageChanged).observe(document.body, { childList: true, subtree: true });
}
