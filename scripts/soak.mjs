// Kills Boxcars 500 times while it writes, twenty to a campaign.

import { seededDice } from "../dist/index.js";
import { killWhileWriting } from "../test/support/kills.mjs";
import { scratch } from "./scratch.mjs";

const [KILLS, KILLS_A_CAMPAIGN] = [500, 20];
const dice = seededDice(1105);

const total = { acknowledged: 0, torn: 0 };
for (let kills = KILLS_A_CAMPAIGN; kills <= KILLS; kills += KILLS_A_CAMPAIGN) {
  const { acknowledged, torn } = await killWhileWriting(scratch(), KILLS_A_CAMPAIGN, dice);
  total.acknowledged += acknowledged;
  total.torn += torn;
  console.log(
    `${kills} kills, ${total.torn} in mid-transaction: all ${total.acknowledged} acknowledged entries are there`,
  );
}
