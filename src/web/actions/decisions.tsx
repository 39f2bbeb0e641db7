import type { ReactNode } from "react";
import type { CharacterSnapshot, Offer } from "../../engine/views.js";
import { useOffers } from "../api/reads.js";
import { useTable } from "../table.js";
import { OfferList } from "./offer-list.js";

export const isOpenDecision = ({ occasion, refusal }: Offer): boolean => occasion === "decision" && !refusal;

/** Shows what is due for a character, with the throws and choices that settle it. */
export function Decisions({ character }: { character: CharacterSnapshot }): ReactNode {
  const { due } = useTable().snapshot;
  const offers = useOffers(character.id).data ?? [];
  const texts = due.filter((item) => item.character === character.name).map(({ text }) => text);
  return (
    <div className="stack tight">
      {texts.length > 0 && <p>{texts.join(" ")}</p>}
      <OfferList offers={offers.filter(isOpenDecision)} />
    </div>
  );
}
