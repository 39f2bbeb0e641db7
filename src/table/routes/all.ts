import { BALLOT_ROUTES } from "./ballot.js";
import { CAMPAIGN_ROUTES } from "./campaigns.js";
import { EVENING_ROUTES } from "./evening.js";
import { FILE_ROUTES } from "./files.js";
import { GROWTH_ROUTES } from "./growth.js";
import { PLAY_ROUTES } from "./play.js";
import type { Route } from "./route.js";

export const ROUTES: readonly Route[] = [
  ...CAMPAIGN_ROUTES,
  ...PLAY_ROUTES,
  ...GROWTH_ROUTES,
  ...EVENING_ROUTES,
  ...BALLOT_ROUTES,
  ...FILE_ROUTES,
];
