import { createContext, useContext } from "react";
import type { Played } from "../../table/views.js";
import type { Command } from "../api/transport.js";
import type { CardKey } from "../systems/system-screens.js";

/** What can be in front of a screen. */
export type Subject = (
  | { kind: "command"; command: Command; title: string }
  | { kind: "trait"; character: string; trait: string; tab?: string }
  | { kind: "key"; character: string; cardKey: CardKey }
  | { kind: "blocked-undo"; entry: number; blockedBy: number }
  | { kind: "reverse"; entry: number }
  | { kind: "result"; played: Played; character: string | undefined }
) & {
  /** What is thrown here is shown in the bar, which needs no tap to put it away. */
  isBrief?: boolean;
};

export interface Overlay {
  show(subject: Subject | undefined): void;
  /** Shows a result: a throw's in a dialog unless it is brief, any other in a bar. Both can undo it. */
  played(played: Played, command: Command, isBrief?: boolean): void;
  /** Shows why a command without a form was not played: a blocked undo in a dialog, any other in the bar. */
  refused(error: Error): void;
  /** Puts a line in the bar, or empties it. */
  tell(text: string | undefined): void;
}

export const OverlayContext = createContext<Overlay | undefined>(undefined);

export function useOverlay(): Overlay {
  const overlay = useContext(OverlayContext);
  if (!overlay) throw new Error("No campaign is open.");
  return overlay;
}
