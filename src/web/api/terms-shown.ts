import { hashKey } from "@tanstack/react-query";
import type { Offer } from "../../engine/views.js";
import type { Table } from "../table.js";
import { queries } from "./client.js";
import { LIVE } from "./reads.js";
import type { Command } from "./transport.js";

/** Dice are thrown after the terms are read, so they are ignored when matching a command to an offer. */
const keyWithoutDice = ({ dice: _dice, ...command }: Command): string => hashKey([command]);

/** Lists the offers from one route that the page is currently showing. */
function listOffersShown(route: string): Offer[] {
  return queries
    .getQueriesData<Offer | Offer[]>({
      queryKey: [LIVE],
      type: "active",
      predicate: ({ queryKey }) => `${queryKey[1]}`.startsWith(route),
    })
    .flatMap(([, offers]) => offers ?? []);
}

/**
 * Finds the terms that the page is showing for a command, if any. They are looked up in the query cache, so
 * that no button or dialog can show terms and forget to send them.
 */
export function findTermsShown({ route }: Table, command: Command): string | undefined {
  // A dialog's quote comes first, since the dialog covers any list that offers the same command.
  const offers = [...listOffersShown(route("/quotes")), ...listOffersShown(route("/offers"))];
  return offers.find((offer) => keyWithoutDice(offer.command) === keyWithoutDice(command))?.terms;
}
