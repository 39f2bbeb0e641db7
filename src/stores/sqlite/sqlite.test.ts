import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { Sqlite } from "./sqlite.js";

// @isolated: the first test needs a pool that no other file has left connections in.

const fileIn = (...steps) => new Sqlite(join(scratchFolder(), ...steps));

test("one connection serves file after file, even after a failure, so none is left to be collected", () => {
  const [first, second] = [fileIn("first"), fileIn("second")];
  first.transaction("write", () => first.exec("CREATE TEMP TABLE seen AS SELECT 'the same connection'"));
  expect(() => fileIn("missing", "file").transaction("read", () => {})).toThrow("unable to open");
  expect(() => second.transaction("write", () => second.exec("nonsense"))).toThrow("syntax error");
  expect(second.transaction("read", () => [...second.rows("SELECT * FROM temp.seen")])).toEqual([
    ["the same connection"],
  ]);
});

test("a statement that is used again reads the file of its own transaction", () => {
  const files = [fileIn("first"), fileIn("second")];
  for (const [place, file] of files.entries())
    file.transaction("write", () =>
      file.exec(`CREATE TABLE file.t AS SELECT ${place} AS place; PRAGMA file.user_version = ${place}`),
    );
  const read = (file) =>
    ["SELECT place FROM file.t", "PRAGMA file.user_version"].flatMap((sql) => [...file.rows(sql)].flat());
  const [first, second] = files;
  expect(files.map((file) => file.transaction("read", () => read(file)))).toEqual([
    [0, 0],
    [1, 1],
  ]);
  expect(
    first.transaction("read", () => [second.transaction("read", () => read(second)), read(first)]),
  ).toEqual([
    [1, 1],
    [0, 0],
  ]);
});
