import { strToU8, zipSync } from "fflate";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cell(value, place) {
  if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
  return value ? `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>` : "";
}

/** The parts of an .xlsx file with one sheet. `extra` is XML for after its rows. */
export function workbookParts(rows, extra = "") {
  const written = rows.map(
    (row, at) =>
      `<row r="${at + 1}">${row.map((value, column) => cell(value, `${String.fromCharCode(65 + column)}${at + 1}`)).join("")}</row>`,
  );
  return {
    "xl/workbook.xml": strToU8(
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets><sheet name="Crew" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="rId1" Type="${RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(
      `<worksheet xmlns="${MAIN}"><sheetData>${written.join("")}${extra}</sheetData></worksheet>`,
    ),
  };
}

export const workbook = (rows, extra) => zipSync(workbookParts(rows, extra));
