import type { ReactNode } from "react";
import { FORMATS, type Format } from "../../../formats/exports/formats.js";
import { withQuery } from "../../api/client.js";
import { useTable } from "../../table.js";

export function Downloads({
  formats,
  character,
}: {
  formats: readonly Format[];
  character?: string;
}): ReactNode {
  const { route } = useTable();
  return formats.map((format) => (
    <a
      key={format}
      className="button"
      download
      href={`/api${withQuery(route("/export"), { format, character })}`}
    >
      {FORMATS[format].title}
    </a>
  ));
}
