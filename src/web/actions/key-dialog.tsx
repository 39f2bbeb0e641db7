import { type ReactNode, useState } from "react";
import type { CharacterSnapshot } from "../../engine/views.js";
import { useOffers } from "../api/reads.js";
import { Segments } from "../parts/choices.js";
import { Dialog } from "../parts/dialog.js";
import type { CardKey } from "../systems/system-screens.js";
import { CommandForm } from "./command-form.js";
import { followUpOf } from "./key-follow-up.js";
import { OfferList } from "./offer-list.js";
import { useOverlay } from "./overlay.js";

/** What a system's key on a card opens. */
export function KeyDialog({
  character,
  cardKey,
}: {
  character: CharacterSnapshot;
  cardKey: CardKey;
}): ReactNode {
  const overlay = useOverlay();
  const { title, tabs } = cardKey;
  const [chosen, choose] = useState<string>();
  const { data, isPending } = useOffers(character.id);
  const followUp = followUpOf(cardKey, data ?? []);
  const offers = followUp ? [followUp] : [];
  // Dice below an offer would seem to be for it, so the form then waits to be asked for.
  const type = chosen ?? (followUp || isPending ? undefined : tabs[0].type);
  return (
    <Dialog title={title} whose={character.name} onClose={() => overlay.show(undefined)}>
      <OfferList offers={offers} />
      {offers.length + tabs.length > 1 && (
        <Segments
          label="What to do"
          value={type ?? ""}
          onChange={choose}
          choices={tabs.map(({ type: value, label }) => ({ value, label }))}
        />
      )}
      {type && <CommandForm key={type} given={{ type, character: character.id }} fixed={[]} />}
    </Dialog>
  );
}
