import { expect, it } from "vitest";
import type { ShownMention } from "../../contents.js";
import { piecesOf } from "./pieces.js";

const text = "Fine. The strap is too heavy.";
const at = (start: number, end: number): ShownMention => ["strap", "negative", false, "text", start, end, 6, 29, 10];
const cut = (mentions: ShownMention[], from = 0) =>
  piecesOf(text, mentions, from, text.length).map((piece) => [piece.text, piece.mentions.length]);

it("cuts a stretch at the mentions within it, in any order", () => {
  expect(cut([at(23, 28), at(0, 4), at(10, 15)], 6)).toEqual([
    ["The ", 0],
    ["strap", 1],
    [" is too ", 0],
    ["heavy", 1],
    [".", 0],
  ]);
});

it("joins mentions that overlap", () => {
  expect(cut([at(19, 28), at(19, 22)])).toEqual([
    ["Fine. The strap is ", 0],
    ["too heavy", 2],
    [".", 0],
  ]);
});
