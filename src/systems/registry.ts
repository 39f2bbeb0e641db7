import { experience } from "./experience/index.js";
import { learningPoints } from "./learning-points/index.js";

/** Every rule system, in the order in which they are shown and called. */
export const REGISTRY = [experience, learningPoints] as const;
