/** The export formats, except Foundry actors, which need an existing file to patch. */
export const FORMATS = {
  campaign: { title: "The whole campaign", ending: ".jsonl", mediaType: "application/jsonl" },
  statlines: { title: "Stat lines", ending: ".txt", mediaType: "text/plain" },
  markdown: { title: "Markdown sheets", ending: ".md", mediaType: "text/markdown" },
  "roster-csv": { title: "Roster for a spreadsheet", ending: "-roster.csv", mediaType: "text/csv" },
  "history-csv": { title: "History for a spreadsheet", ending: "-history.csv", mediaType: "text/csv" },
  "take-home": { title: "Take-home page", ending: ".html", mediaType: "text/html" },
} as const;

export type Format = keyof typeof FORMATS;

export const FORMAT_IDS = Object.keys(FORMATS).filter((id): id is Format => id in FORMATS);
