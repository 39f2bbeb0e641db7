import { experienceScreens } from "./experience.js";
import { learningScreens } from "./learning-points.js";
import { ownRuleScreens } from "./own-rule/screens.js";
import { programmeScreens } from "./programmes.js";
import type { SystemScreens } from "./system-screens.js";

/** What each system brings to the pages. Only `web/` loads this. */
export const SCREENS: readonly SystemScreens[] = [
  experienceScreens,
  learningScreens,
  programmeScreens,
  ownRuleScreens,
];
