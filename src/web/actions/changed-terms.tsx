import { type ReactNode, useState } from "react";
import type { Offer } from "../../engine/views.js";
import { writeOffer } from "../../table/terms.js";
import { Button } from "../parts/button.js";

interface TermsRead {
  /** The offer that the user was reading, if a change in the campaign has since altered its terms. */
  former: Offer | undefined;
  accept(): void;
}

/** Detects when the terms in an open form change for any reason other than the user's own typing. */
export function useTermsRead(offer: Offer | undefined): TermsRead {
  const [read, setRead] = useState<Offer>();
  const isSameCommand = JSON.stringify(read?.command) === JSON.stringify(offer?.command);
  const isOpen = offer?.terms !== undefined;
  if (isOpen && !isSameCommand) setRead(offer);
  return {
    former: isOpen && isSameCommand && read?.terms !== offer.terms ? read : undefined,
    accept: () => setRead(offer),
  };
}

export function ChangedTerms({ former, onAccept }: { former: Offer; onAccept(): void }): ReactNode {
  return (
    <div className="notice grave" role="alert">
      <p>The terms have changed. {former.cost && `Before, this was ${writeOffer(former)}.`}</p>
      <Button onClick={onAccept}>Go on with the new terms</Button>
    </div>
  );
}
