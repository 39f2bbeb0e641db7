import type { ComponentType } from "react";
import type { CharacterSnapshot } from "../engine/views.js";
import type { Fingerprint } from "../table/copies.js";
import type { Listing } from "../table/views.js";
import type { Transport } from "./api/transport.js";
import type { Table } from "./table.js";

/** What differs between the pages of a server, and those that stand alone as one file or a site. */
export interface Platform {
  transport: Transport;
  /** Whether players can join from other devices. */
  hasServer: boolean;
  startWorker(): Worker;
  /** Call it from a tap. */
  saveToFile(table: Table): Promise<unknown>;
  /** A campaign has been opened from a file, or has caught up with one. */
  onOpened?(id: string, fileName: string, fingerprint: Fingerprint): Promise<void>;
  /** Below the list of campaigns: where they are kept. */
  AboutKeeping: ComponentType<{ listings: readonly Listing[] }>;
  /** Under the masthead, and again when an episode has ended: how much is not in a file. */
  SaveStatus?: ComponentType;
  SaveOffer?: ComponentType;
  /** Above a campaign's screens: that the link just opened is not whose view this is. */
  SeatNotice?: ComponentType;
  TakeHomeLink?: ComponentType<{ character: CharacterSnapshot }>;
}

/** Set once, before anything is drawn. */
export let platform: Platform;

export function setPlatform(given: Platform): void {
  platform = given;
}
