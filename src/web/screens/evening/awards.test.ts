import { expect, test } from "vitest";
import { NO_CHANGES, upgradeDraft, winnersOf, withIdsRenamed, withTick } from "./awards.js";

const [AYLA, BRANDT, CORA] = ["Ayla", "Brandt", "Cora"].map((name) => ({
  id: name[0],
  name,
  status: "active",
}));
const SURVIVAL = { id: "survived", suggested: ["Ayla", "Brandt"], isForTheLiving: true };
const [FUN, MVP] = [{ id: "fun" }, { id: "mvp", question: "Who?" }];
const ENDING = { pcs: [AYLA, BRANDT, CORA], awards: [SURVIVAL, FUN, MVP], ballot: null };
const wonBy = (name, opened = "first") => ({ ...ENDING, ballot: { opened, winners: [name] } });

test("a changed box leaves the rest of its column to follow attendance", () => {
  const draft = withTick(ENDING, NO_CHANGES, SURVIVAL, AYLA, false);
  const awards = [{ ...SURVIVAL, suggested: ["Ayla", "Brandt", "Cora"] }];
  expect(winnersOf({ ...ENDING, awards }, draft)).toEqual({ survived: ["B", "C"] });
});

test("a ballot's result replaces the ticks made before it, and can be overruled until the next", () => {
  const early = withTick(ENDING, NO_CHANGES, MVP, AYLA, true);
  expect(winnersOf(wonBy("Cora"), early).mvp).toEqual(["C"]);
  const overruled = withTick(wonBy("Cora"), early, MVP, CORA, false);
  expect(winnersOf(wonBy("Cora"), overruled).mvp).toEqual([]);
  expect(winnersOf(wonBy("Cora", "second"), overruled).mvp).toEqual(["C"]);
});

test("two awards that swap names swap their ticks", () => {
  const draft = { details: {}, ticks: { one: { A: true } } };
  const swap = new Map(Object.entries({ one: "other", other: "one" }));
  expect(withIdsRenamed(draft, swap).ticks).toEqual({ other: { A: true } });
});

test("a draft of an earlier release keeps its ticks, and takes no point from the ballot's winner", () => {
  const awards = { survived: ["Ayla"], fun: ["Brandt", "Nobody now"], mvp: [] };
  const draft = upgradeDraft(wonBy("Cora"), { details: { title: "Adrift" }, awards });
  expect(draft.details).toEqual({ title: "Adrift" });
  expect(winnersOf(wonBy("Cora"), draft)).toEqual({ survived: ["A"], fun: ["B"], mvp: ["C"] });
});
