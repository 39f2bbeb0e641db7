import type { ReactNode } from "react";
import type { Offer } from "../../engine/views.js";
import type { Played } from "../../table/views.js";
import { useOffers } from "../api/reads.js";
import { Button } from "../parts/button.js";
import { useOverlay } from "./overlay.js";

export interface Thrown {
  played: Played;
  character: string | undefined;
}

function useOpenFollowUps(character: string): Offer[] {
  return (useOffers(character).data ?? []).filter(
    ({ occasion, refusal }) => occasion === "follow-up" && !refusal,
  );
}

/** Returns the words that all the titles begin with. */
function sharedStart([first = "", ...others]: readonly string[]): string {
  const words = first.split(" ");
  const end = words.findIndex((word, place) => others.some((title) => title.split(" ")[place] !== word));
  return words.slice(0, end < 0 ? undefined : end).join(" ");
}

function FollowUpButton({ played, character }: { played: Played; character: string }): ReactNode {
  const overlay = useOverlay();
  const offers = useOpenFollowUps(character);
  const [first, second] = offers;
  if (!first) return null;
  const { command, title } = first;
  return (
    <Button
      className="follow-up"
      onClick={() =>
        overlay.show({
          ...(second ? { kind: "result", played, character } : { kind: "command", command, title }),
          isBrief: true,
        })
      }
    >
      {sharedStart(offers.map((offer) => offer.title)) || "More"}…
    </Button>
  );
}

/** A single button in the result bar that leads to all the follow-ups of a throw. */
export function BriefFollowUps({ played, character }: Thrown): ReactNode {
  return character !== undefined && <FollowUpButton played={played} character={character} />;
}
