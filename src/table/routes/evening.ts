import { z } from "zod";
import * as field from "../../campaign/contract/fields.js";
import { recapSchema, writeRecap } from "../../formats/recap.js";
import { eveningSchema, viewEvening } from "../evening-view.js";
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
  tableRoute("GET", "/evening", {
    summary: "Show how far the end of the evening has come",
    answer: gives(eveningSchema, "The awards that have been given, and the attempts that followed."),
    run: (table, { seat }) => table.read(seat, ({ history }) => viewEvening(history)),
  }),
  questionRoute("GET", "/recap", {
    summary: "Write the recap of the latest evening",
    answer: gives(recapSchema, "It holds only what the players may see, whoever asks for it."),
    ask: ({ history }) => writeRecap(history),
  }),
];
