import { lazy, type ReactNode, Suspense } from "react";
import type { Snapshot } from "../../../engine/views.js";
import { outline } from "../../../systems/own-rule/outline.js";
import { LOCK_LABEL } from "../../../systems/own-rule/wording.js";
import { Loading } from "../../parts/layout.js";
import type { PaperColumn, SystemScreens } from "../system-screens.js";

// Only the referee needs the editor, with its parsers.
const LazyEditor = lazy(async () => ({ default: (await import("./editor/editor.js")).RuleEditor }));

function Editor(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <LazyEditor />
    </Suspense>
  );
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
  historyKinds: { "own.buy": "Purchases" },
  paperColumns,
};
