import type { ReactNode } from "react";
import { signed } from "../../dice/throw.js";
import type { Offer } from "../../engine/views.js";
import type { Played } from "../../table/views.js";
import { useOffers } from "../api/reads.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { EntryDice } from "../parts/dice.js";
import { useTable } from "../table.js";
import { OfferList } from "./offer-list.js";
import { type ThrowResult, useOverlay } from "./overlay.js";
import { UndoButton } from "./undo-button.js";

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

/** A single button in the result bar that leads to all the follow-ups of a throw. */
export function FollowUpButton({ played, character }: { played: Played; character: string }): ReactNode {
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

function FollowUps({ character }: { character: string }): ReactNode {
  const offers = useOffers(character).data ?? [];
  return <OfferList offers={offers.filter(({ occasion }) => occasion === "follow-up")} />;
}

export function verdictOf({ success, record }: Played): { title: string; mood: string } {
  const faces = (record?.kept ?? record?.rolls[0]?.faces)?.join();
  if (record?.earned) return { title: faces === "6,6" ? "Boxcars!" : "Something learned", mood: "earned" };
  if (success === undefined) return { title: record?.title ?? "Thrown", mood: "" };
  return success ? { title: "Success", mood: "success" } : { title: "Failure", mood: "failure" };
}

/** Shows by how much a task throw beat its target. */
export function Effect({ played: { record } }: { played: Played }): ReactNode {
  const effect = record?.type === "throw" ? record.effect : undefined;
  return effect !== undefined && <b className="effect">Effect {signed(effect)}</b>;
}

export function ResultDialog({ played, character }: ThrowResult): ReactNode {
  const overlay = useOverlay();
  const { title, mood } = verdictOf(played);
  const close = (): void => overlay.show(undefined);
  return (
    <Dialog title={title} whose={useTable().character(character)?.name} onClose={close}>
      <div className={`result ${mood}`} role="alert">
        <EntryDice entry={played.record} />
        <Effect played={played} />
        <p>{played.text}</p>
      </div>
      <div className="stack">
        {character !== undefined && <FollowUps character={character} />}
        <div className="row ends">
          <UndoButton entry={played.entry} />
          <Button tone="primary" onClick={close}>
            Done
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
