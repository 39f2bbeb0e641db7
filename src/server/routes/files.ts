import { z } from "zod";
import * as field from "../../campaign/fields.js";
import { fitIntoCampaign, readCharacterFile } from "../../formats/importing.js";
import { readingSchema } from "../../formats/reading.js";
import { refereeOnly } from "../access.js";
import { type Api, FILE_BODY, json, PROBLEMS, params } from "../api.js";

export function fileRoutes(app: Api): void {
  app.openapi(
    {
      method: "post",
      path: "/api/campaigns/{id}/readings",
      summary: "Find the characters in a file, and save nothing",
      description: "The command characters.import then adds them.",
      middleware: refereeOnly,
      request: {
        params,
        query: z.object({ name: field.reason.default("the text").describe("The file's name.") }),
        body: FILE_BODY,
      },
      responses: { 200: json(readingSchema, "What was found, guessed and skipped."), ...PROBLEMS },
    },
    async (c) => {
      const reading = readCharacterFile(new Uint8Array(await c.req.arrayBuffer()), c.req.valid("query").name);
      return c.json(fitIntoCampaign(c.var.room.read().state, reading), 200);
    },
  );
}
