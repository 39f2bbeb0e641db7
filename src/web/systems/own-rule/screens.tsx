import { lazy, type ReactNode, Suspense } from "react";
import type { Snapshot } from "../../../engine/views.js";
import { outline } from "../../../systems/own-rule/outline.js";
import { activityId, awardId } from "../../../systems/own-rule/way-ids.js";
import { LOCK_LABEL } from "../../../systems/own-rule/wording.js";
import { Loading } from "../../parts/layout.js";
import type { Award, EpisodePart, PaperColumn, SystemScreens } from "../system-screens.js";
import { TraitAwards, traitAwardsIn, waysIn } from "./trait-awards.js";

// Only the referee needs the editor, with its parsers.
const LazyEditor = lazy(async () => ({ default: (await import("./editor/editor.js")).RuleEditor }));

function Editor(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <LazyEditor />
    </Suspense>
  );
}

function episode(snapshot: Snapshot): EpisodePart | undefined {
  const [{ own }, ways] = [snapshot, waysIn(snapshot, "episode")];
  if (!own || ways.length === 0) return undefined;
  const label = `Award ${own.label}`;
  if (!own.shared)
    return {
      label,
      awards: [],
      MoreAwards: TraitAwards,
      commandsFor: (_, details) => traitAwardsIn(snapshot, details),
    };
  const awards = ways.map(
    (name, place): Award => ({
      id: awardId(name),
      name,
      meaning: `earns ${own.label} by the table's rule.${place === 0 ? " It is filled in from attendance." : ""}`,
      suggested: place === 0 ? own.attended : [],
      isForTheLiving: true,
    }),
  );
  return {
    label,
    awards,
    commandsFor: (winners) =>
      awards.flatMap(({ id, name: way }) =>
        (winners[id] ?? []).map((character) => ({ type: "own.earn", character, way })),
      ),
  };
}

function paperColumns({ own }: Snapshot): PaperColumn[] {
  return [
    ...(own && !own.shared ? [{ heading: own.label, mark: own.label, boxes: 10 }] : []),
    ...(own?.locks ? [{ heading: LOCK_LABEL, mark: LOCK_LABEL }] : []),
  ];
}

export const ownRuleScreens: SystemScreens = {
  ...outline,
  Editor,
  episode,
  week: (snapshot) => ({
    activities: waysIn(snapshot, "week").map((way) => ({
      id: activityId(way),
      label: way,
      command: { type: "own.earn", way, times: 1 },
    })),
  }),
  historyKinds: { "batch.episode": "Episodes with the table's own awards", "own.buy": "Purchases" },
  paperColumns,
};
