import { z } from "zod";
import { growthSchema, viewGrowth } from "../../engine/growth/growth.js";
import { cardSchema } from "../card-views.js";
import { listCards } from "../cards.js";
import { getAudience } from "../seats.js";
import { gives, questionRoute } from "./route.js";

export const GROWTH_ROUTES = [
  questionRoute("GET", "/cards", {
    summary: "Give each character's traits with their marks and best offers, and the goal",
    answer: gives(z.array(cardSchema), "In the order of the snapshot's characters."),
    ask: listCards,
  }),
  questionRoute("GET", "/growth", {
    summary: "List the gains, awards and notes of one character or of the party",
    query: z.object({
      character: z.string().optional(),
      limit: z.coerce.number("must be a whole number, 1 or more").int().min(1).default(100),
    }),
    answer: gives(growthSchema, "With what a chart needs."),
    ask: ({ history, seat }, { query }) => viewGrowth(history, query, getAudience(seat)),
  }),
];
