import { z } from "zod";
import * as field from "../../campaign/contract/fields.js";
import { FORMAT_IDS } from "../../formats/exports/formats.js";
import { readAnswers } from "../../formats/foundry/questions.js";
import { readingSchema } from "../../formats/reading.js";
import { receiveCampaign, receiveCharacterFile, UPLOAD } from "../uploads.js";
import { backupSchema, comparisonSchema, patchedActorSchema } from "../views.js";
import { CREATED, DOWNLOAD, fileName, gives, route, tableRoute } from "./route.js";

export const FILE_ROUTES = [
  tableRoute("POST", "/readings", {
    summary: "Find the characters in a file, and save nothing",
    description: "The command characters.import then adds them.",
    query: z.object({
      name: fileName,
      encoding: field.name.optional().describe("Of a text that is not UTF-8."),
      update: field
        .oneOf(["true", "false"])
        .optional()
        .describe("Keeps namesakes, so that they can be updated."),
    }),
    body: UPLOAD,
    answer: gives(readingSchema, "What was found, guessed and skipped."),
    run: async (table, { query, body }) =>
      table.readCharacters(await receiveCharacterFile(body), query.name, {
        encoding: query.encoding,
        update: query.update === "true",
      }),
  }),
  tableRoute("GET", "/export", {
    summary: "Download what the caller may see. The whole campaign is for the referee",
    forPlayers: true,
    query: z.object({ format: field.oneOf(FORMAT_IDS), character: z.string().optional() }),
    answer: DOWNLOAD,
    run: (table, { seat, query }) => table.download(seat, query.format, query.character),
  }),
  tableRoute("POST", "/actors", {
    summary: "Write a character's values into their Foundry actor",
    query: z.object({
      character: z.string().optional().describe("By default, the character with the actor's name."),
      name: fileName,
      answers: z.string().optional().describe("A line for each question that is answered: TOPIC=VALUE."),
    }),
    body: UPLOAD,
    answer: gives(patchedActorSchema, "The patched file."),
    run: async (table, { query, body }) =>
      table.patchActor(await receiveCharacterFile(body), query.name, {
        character: query.character,
        answers: readAnswers(query.answers?.split("\n") ?? []),
      }),
  }),
  tableRoute("GET", "/file", {
    summary: "Download the campaign as a .boxcars file",
    answer: DOWNLOAD,
    run: (table, { campaigns }) => campaigns.downloadFile(table),
  }),
  route("POST", "/comparisons", {
    summary: "Say how a campaign file or an export stands to the campaigns here, and save nothing",
    query: z.object({ name: fileName }),
    body: UPLOAD,
    answer: gives(comparisonSchema, "Against the closest campaign."),
    run: async ({ campaigns, query, body }) =>
      campaigns.compareCopy(await receiveCampaign(body, query.name), query.name),
  }),
  tableRoute("POST", "/continuations", {
    summary: "Add the entries with which a campaign file or an export goes on from this campaign",
    query: z.object({ name: fileName }),
    body: UPLOAD,
    run: async ({ id }, { campaigns, query, body }) =>
      campaigns.catchUp(id, await receiveCampaign(body, query.name), query.name),
  }),
  route("GET", "/backups", {
    summary: "List the backups",
    answer: gives(z.array(backupSchema), "By campaign, the newest first."),
    run: ({ campaigns }) => campaigns.backups(),
  }),
  tableRoute("POST", "/backups", {
    summary: "Back a campaign up now",
    run: ({ backups }) => backups.now("manual"),
  }),
  route("POST", "/backups/restorations", {
    summary: "Make a new campaign from a backup",
    takesKey: true,
    body: backupSchema.pick({ campaign: true, file: true }),
    answer: CREATED,
    run: async ({ campaigns, body, key }) => ({ id: await campaigns.restoreBackup(body, key) }),
  }),
  route("POST", "/restorations", {
    summary: "Make a new campaign from a campaign export or a campaign file",
    takesKey: true,
    query: z.object({ name: fileName }),
    body: UPLOAD,
    answer: CREATED,
    run: async ({ campaigns, query, body, key }) => ({
      id: await campaigns.restoreCopy(await receiveCampaign(body, query.name), query.name, key),
    }),
  }),
];
