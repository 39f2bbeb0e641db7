import { expect, test } from "vitest";
import { readNote } from "./read-note.js";

const PARTY = ["Wen Ko", "Tam the Bold", "Tamsin Ko"].map((name) => ({ id: name, name }));
const AWARDS = [
  { id: "fun", name: "Fun" },
  { id: "mvp", name: "Most valuable player" },
];

function read(line) {
  const note = readNote(line, PARTY, AWARDS);
  return note?.kind === "note" ? [note.who?.name, note.award?.id, note.text] : note?.question;
}

test.each([
  ["Note: meet at 12:30", undefined, undefined, "meet at 12:30"],
  ["Fun: the bar song", undefined, "fun", "the bar song"],
  ["fun: Wen’s bar song", "Wen Ko", "fun", "Wen’s bar song"],
  ["fun: Ko sang", undefined, "fun", "Ko sang"],
  ["wen fun: 3 verses", "Wen Ko", "fun", "3 verses"],
  ["MVP, Wen Ko : held the door", "Wen Ko", "mvp", "held the door"],
  ["tam: owes Wen a drink", "Tam the Bold", undefined, "owes Wen a drink"],
  ["note tam: owes 66 credits", "Tam the Bold", undefined, "owes 66 credits"],
])("“%s” is a note", (line, ...expected) => {
  expect(read(line)).toEqual(expected);
});

test.each(["wen pilot 66", "wne pilto 66", "the patron lied"])(
  "“%s” has no colon, and is no note",
  (line) => {
    expect(read(line)).toBeUndefined();
  },
);

test.each([
  ["wen: pilot 66", "For a throw, leave out the colon"],
  ["wen: pilto 78", "For a throw, leave out the colon"],
  ["wen pilot: 66", "Before the colon"],
  [": 66", "Before the colon"],
  ["ko: sang", "Which one: Wen Ko, Tamsin Ko?"],
  ["fun:", "Now the words"],
])("“%s” gets a question", (line, question) => {
  expect(read(line)).toContain(question);
});
