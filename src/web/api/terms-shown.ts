import { hashKey } from "@tanstack/react-query";
import type { Offer } from "../../engine/views.js";
import type { Table } from "../table.js";
import { queries } from "./client.js";
import { LIVE } from "./reads.js";
import type { Command } from "./transport.js";

/** The dice are thrown after the terms were read, so they play no part in which offer is meant. */
const keyWithoutDice = ({ dice: _dice, ...command }: Command): string => hashKey([command]);

/** The offers of one route that some part of the page is showing now. */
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
 * The terms on which the page is offering a command, if it shows any. They are found here, among the page's own
 * reads, so that no button or dialog can show terms and forget to send them.
 */
export function findTermsShown({ route }: Table, command: Command): string | undefined {
  // A dialog's quote comes first, since the dialog covers any list that offers the same command.
  const offers = [...listOffersShown(route("/quotes")), ...listOffersShown(route("/offers"))];
  return offers.find((offer) => keyWithoutDice(offer.command) === keyWithoutDice(command))?.terms;
}
