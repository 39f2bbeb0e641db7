import type { ReactNode } from "react";
import { isSameJson } from "../../../campaign/basics/rebase.js";
import type { AdvancementView } from "../../../engine/advancement.js";
import { useOverlay } from "../../actions/overlay.js";
import { Button } from "../../parts/button.js";
import { Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";

/** Offers the ways to advance that come with the campaign's edition. A tap shows the rule before anything changes. */
export function AdvancementSection({ offered }: { offered: readonly AdvancementView[] }): ReactNode {
  const { snapshot } = useTable();
  const overlay = useOverlay();
  const isInForce = ({ system, settings }: AdvancementView): boolean =>
    snapshot.systems.includes(system) &&
    Object.entries(settings).every(([key, value]) => isSameJson(value, snapshot.settings[key]));
  const choose = ({ id, name }: AdvancementView): void =>
    overlay.show({
      kind: "command",
      command: { type: "settings.change", advancement: id },
      title: `Play by ${name}`,
    });
  return (
    <Section title="As the game has it">
      <div className="tiles toggles">
        {offered.map((advancement) => (
          <Button
            key={advancement.id}
            aria-pressed={isInForce(advancement)}
            onClick={() => choose(advancement)}
          >
            {advancement.name} <small>{advancement.summary}</small>
          </Button>
        ))}
      </div>
    </Section>
  );
}
