import type { ReactNode } from "react";
import { writeDayOfYear } from "../../../campaign/basics/dates.js";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { scoresOf, writeAttributeDm, writeMarks } from "../../../formats/marks.js";
import { useSkillList } from "../../api/reads.js";
import { skillsOf } from "../../parts/marks.js";
import { screensAt } from "../../systems/running-screens.js";
import type { PaperColumn } from "../../systems/system-screens.js";
import { useTable } from "../../table.js";
import { fitSkills, type TraitRow } from "./skill-rows.js";

function Tally({ column, value }: { column: PaperColumn; value: string | number | undefined }): ReactNode {
  const { boxes } = column;
  if (boxes === undefined || typeof value === "string") return value;
  const points = value ?? 0;
  return (
    <span className="boxes">
      {Array.from({ length: boxes }, (_, index) => index + 1).map((box) => (
        <i key={box}>{box <= points && "×"}</i>
      ))}
      {points > boxes && points}
    </span>
  );
}

function Traits({
  title,
  rows,
  blanks,
  character,
}: {
  title: string;
  rows: readonly TraitRow[];
  blanks: number;
  character: CharacterSnapshot;
}): ReactNode {
  const table = useTable();
  const columns = screensAt(table).flatMap(({ paperColumns }) => paperColumns?.(table.snapshot) ?? []);
  const rest = {
    marks: character.marks.filter(({ label }) => !columns.some((column) => column.mark === label)),
  };
  const row = ([trait, level]: TraitRow, key: string): ReactNode => (
    <tr key={key}>
      <td>{trait}</td>
      <td className="level">{level}</td>
      {columns.map((column) => (
        <td key={column.mark} className={column.boxes === undefined ? "date" : "tally"}>
          <Tally
            column={column}
            value={character.marks.find((mark) => mark.trait === trait && mark.label === column.mark)?.value}
          />
        </td>
      ))}
      <td className="remark">
        {[writeAttributeDm(character, trait), writeMarks(rest, trait)].filter(Boolean).join(", ")}
      </td>
    </tr>
  );
  return (
    <table>
      <thead>
        <tr>
          {[title, "Level", ...columns.map(({ heading }) => heading), "Notes"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((some) => row(some, `trait ${some[0]}`))}
        {Array.from({ length: blanks }, (_, index) => row(["", undefined], `blank ${index}`))}
      </tbody>
    </table>
  );
}

/** A one-page character sheet, with enough tally boxes to play on paper. */
export function ServiceRecord({ character }: { character: CharacterSnapshot }): ReactNode {
  const { snapshot } = useTable();
  const { name, upp, age, birthday, player, status, marks } = character;
  const own = marks
    .filter(({ trait }) => trait === undefined)
    .map(({ label, value }) => [label, value] as const);
  const facts = [
    ["UPP", upp],
    ["Age", age],
    ["Birthday", writeDayOfYear(birthday)],
    ["Player", player],
    ["Status", status],
    ...own,
    ...character.totals.map(({ label, value }) => [label, value] as const),
  ];
  const { rows, blanks, further } = fitSkills(
    skillsOf(character, useSkillList()),
    character,
    Object.keys(character.further).length,
  );
  return (
    <article className="paper">
      <header>
        <h2>{name}</h2>
        <p>
          Record of service and advancement
          <br />
          {snapshot.name} · {snapshot.date}
        </p>
      </header>
      <dl>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Traits title="Attribute" rows={scoresOf(character)} blanks={0} character={character} />
      <Traits title="Skill" rows={rows} blanks={blanks} character={character} />
      {further && <p className="colophon">Further skills: {further}</p>}
    </article>
  );
}
