import type { ReactNode } from "react";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { Decisions, isOpenDecision, OfferList } from "../../actions/offer-list.js";
import { useOpenFollowUps } from "../../actions/result-dialog.js";
import { useOffers } from "../../api/reads.js";
import { Fold, Section } from "../../parts/layout.js";
import { SkillSearch } from "./traits.js";

/** Shows the offers that cannot wait: decisions that are due, and follow-ups to the last throw. */
export function UrgentOffers({ character }: { character: CharacterSnapshot }): ReactNode {
  const offers = useOffers(character.id).data ?? [];
  const followUps = useOpenFollowUps(character.id);
  return (
    <>
      {offers.some(isOpenDecision) && (
        <Section title="To decide" urgent>
          <Decisions character={character} />
        </Section>
      )}
      {followUps.length > 0 && (
        <Section title="After the last throw" urgent>
          <OfferList offers={followUps} />
        </Section>
      )}
    </>
  );
}

export function Improvements({ character }: { character: CharacterSnapshot }): ReactNode {
  const all = useOffers(character.id).data ?? [];
  const offers = all.filter(
    (offer) => offer.occasion === "improvement" || (offer.occasion === "decision" && offer.refusal),
  );
  const [open, barred] = [offers.filter(({ refusal }) => !refusal), offers.filter(({ refusal }) => refusal)];
  const tab = offers.find(({ occasion }) => occasion === "improvement")?.command.type;
  return (
    offers.length > 0 && (
      <Section
        title="What can I improve?"
        aside={tab && <SkillSearch character={character} label="New skill" tab={tab} />}
      >
        {open.length > 0 ? (
          <OfferList offers={open} />
        ) : (
          <p className="muted">None of the traits held, just now.</p>
        )}
        {barred.length > 0 && (
          <Fold title={`Not yet, and why (${barred.length})`}>
            <OfferList offers={barred} />
          </Fold>
        )}
      </Section>
    )
  );
}
