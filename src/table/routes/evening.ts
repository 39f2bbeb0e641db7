import { z } from "zod";
import * as field from "../../campaign/contract/fields.js";
import { recapSchema, writeRecap } from "../../formats/recap.js";
import { lessonsSchema, viewLessons } from "../lessons.js";
import { getAudience } from "../seats.js";
import { viewWeek, weekSchema } from "../week-view.js";
import { gives, questionRoute, tableRoute } from "./route.js";

export const EVENING_ROUTES = [
  tableRoute("GET", "/week", {
    summary: "Show who does what in a week in jump, and what the latest weeks came to",
    answer: gives(weekSchema, "The commands `week.choose` and `week.play` change it."),
    run: (table, { seat }) => table.read(seat, ({ history }) => viewWeek(history)),
  }),
  questionRoute("GET", "/lessons", {
    summary: "List the lessons that make sense for a PC in a week in jump",
    query: z.object({ character: field.name, trait: field.name.optional() }),
    answer: gives(lessonsSchema, "With a trait, every mentor who qualifies in it."),
    ask: ({ history, seat }, { query }) =>
      viewLessons(history, getAudience(seat), query.character, query.trait),
  }),
  questionRoute("GET", "/recap", {
    summary: "Write the recap of an episode",
    query: z.object({ entry: z.coerce.number("must be a whole number").int().min(1) }),
    answer: gives(recapSchema, "For the episode that this entry ended."),
    ask: (seated, { query }) => writeRecap(seated.history, query.entry, getAudience(seated.seat)),
  }),
];
