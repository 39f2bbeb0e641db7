import type { ReactNode } from "react";
import { findSampleName } from "../../../table/samples.js";
import { Button } from "../../parts/button.js";
import { useStored } from "../../stored.js";
import { useTable } from "../../table.js";

const THINGS = [
  ["Throw a skill.", "Tap one on a card, and roll."],
  ["Aim for a level.", "Tap the last line of a card."],
  ["End the evening.", "See the awards and the recap."],
];

/** Welcomes the referee to a sample campaign, until it is dismissed. */
export function ThingsToTry(): ReactNode {
  const { id, isReferee, storageKey } = useTable();
  const [isDismissed, setDismissed] = useStored(storageKey("things to try"), false);
  if (isDismissed || !isReferee || !findSampleName(id)) return null;
  return (
    <section className="things-to-try" aria-label="Three things to try">
      <ol>
        {THINGS.map(([what, how]) => (
          <li key={what}>
            <p>
              <b>{what}</b> {how}
            </p>
          </li>
        ))}
      </ol>
      <Button tone="quiet" icon="close" aria-label="Hide these tips" onClick={() => setDismissed(true)} />
    </section>
  );
}
