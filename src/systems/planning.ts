import type { SystemPlanning } from "../planning/system-planning.js";
import { planning as experience } from "./experience/planning/index.js";
import { planning as learningPoints } from "./learning-points/planning/index.js";
import { planning as ownRule } from "./own-rule/planning/index.js";
import { planning as programmes } from "./programmes/planning/index.js";

/** The bots and planners, which are loaded only to plan or forecast. In the registry's order. */
export const PLANNING: readonly SystemPlanning[] = [experience, learningPoints, programmes, ownRule];
