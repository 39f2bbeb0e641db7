import { expect, test } from "vitest";
import { chanceOf, distribution, percent } from "./chance.js";
import { seededDice } from "./dice.js";

test("three dice fall as a count of all 216 throws says", () => {
  const counted = new Array(19).fill(0);
  for (let fall = 0; fall < 216; fall++)
    counted[3 + (fall % 6) + (Math.floor(fall / 6) % 6) + Math.floor(fall / 36)] += 1;
  expect(distribution(3)).toEqual(counted);
});

test("8+ on 2D is 15 ways out of 36", () => {
  expect(chanceOf(2, (natural) => natural >= 8)).toEqual({ ways: 15, outOf: 36 });
});

test("a percentage never rounds to a certainty that is none", () => {
  expect([0, 0.001, 21 / 36, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "58%", ">99%", "100%"]);
});

test("a seed gives the same faces every time, and another seed gives others", () => {
  const faces = (seed) => Array.from({ length: 60 }, seededDice(seed));
  expect(faces(1)).toEqual(faces(1));
  expect(faces(1)).not.toEqual(faces(2));
  expect(new Set(faces(1))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});
