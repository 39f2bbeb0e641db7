import type { ComponentProps, KeyboardEvent, ReactNode } from "react";

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  column: string;
  onChange(text: string): void;
  /** Discards what was typed in the cell. */
  onRestore(): void;
}

/**
 * Finds the cell that a key moves to, as in a spreadsheet. Left and Right leave a cell only from the ends of
 * its text.
 */
function neighbour({
  key,
  shiftKey,
  currentTarget: cell,
}: KeyboardEvent<HTMLInputElement>): HTMLInputElement | undefined {
  const step = (
    within: string,
    by: number,
    fits = (_: HTMLInputElement): boolean => true,
  ): HTMLInputElement | undefined => {
    const cells = [...(cell.closest(within)?.querySelectorAll("input") ?? [])].filter(fits);
    return cells[cells.indexOf(cell) + by];
  };
  const inColumn = ({ dataset }: HTMLInputElement): boolean => dataset.column === cell.dataset.column;
  if (key === "ArrowDown" || (key === "Enter" && !shiftKey)) return step(".tallies", 1, inColumn) ?? cell;
  if (key === "ArrowUp" || key === "Enter") return step(".tallies", -1, inColumn) ?? cell;
  if (shiftKey) return undefined;
  if (key === "ArrowLeft" && cell.selectionStart === 0) return step("tr", -1);
  if (key === "ArrowRight" && cell.selectionEnd === cell.value.length) return step("tr", 1);
  return undefined;
}

export function Cell({ column, onChange, onRestore, ...input }: Props): ReactNode {
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Escape") onRestore();
    const next = neighbour(event);
    if (!next) return;
    event.preventDefault();
    // Blur the cell to finish its edit, even if there is no other cell to move to.
    event.currentTarget.blur();
    next.focus();
  }
  return (
    <input
      {...input}
      data-column={column}
      autoComplete="off"
      enterKeyHint="next"
      maxLength={120}
      onChange={({ target }) => onChange(target.value)}
      onFocus={({ target }) => target.select()}
      onKeyDown={onKeyDown}
    />
  );
}
