import { activityId, awardId, traitAwardId } from "../../../../systems/own-rule/way-ids.js";
import { call } from "../../../api/client.js";
import { renameAwards } from "../../../screens/episode/awards-draft.js";
import type { Table } from "../../../table.js";

/** Takes the ticked awards and the choices for a week in jump along to the new names of ways. */
export async function carryChoices(table: Table, renamedWays: Record<string, string>): Promise<void> {
  const newIds = (idOf: (way: string) => string): [string, string][] =>
    Object.entries(renamedWays).map(([from, to]) => [idOf(from), idOf(to)]);
  const byTrait = table.snapshot.characters.flatMap(({ id }) => newIds((way) => traitAwardId(way, id)));
  renameAwards(table, new Map([...newIds(awardId), ...byTrait]));

  const activities = new Map(newIds(activityId));
  for (const { id } of table.snapshot.characters) {
    const pursuit = table.week[id];
    const activity = pursuit && activities.get(pursuit.activity);
    if (activity) await call("PUT", table.route(`/week/${id}`), { activity, fields: pursuit.fields });
  }
}
