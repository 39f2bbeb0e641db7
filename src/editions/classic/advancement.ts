import type { Advancement } from "../../campaign/contract/edition.js";

export const PROGRAMMES: Advancement = {
  id: "programmes",
  name: "Book 2 programmes",
  summary: "Four years of education, practice or exercise, for a character who has the dedication.",
  system: "book2",
  settings: {},
};
