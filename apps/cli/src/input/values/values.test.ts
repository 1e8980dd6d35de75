import { describe, expect, it } from "vitest";
import { lines, read } from "../read.fixture.js";
import { parseDate } from "./date.js";
import { cleanLabel, cleanText } from "./text.js";
import { parseVotes } from "./votes.js";

const column = (header: string, cells: string[]) =>
  read(`text\t${header}\n${lines(cells.length, (row) => `Good lid ${row}\t${cells[row]}`)}`, "a.tsv");

describe("ratings", () => {
  it.each<[string, string[], (number | undefined)[]]>([
    ["rating", ["4.0 out of 5 stars", "4,5", "★★☆☆☆", "THREE", "0", "n/a"], [4, 4.5, 2, 3, undefined, undefined]],
    ["rating", ["1", "1"], [1, 1]],
    ["rating", ["3", "9", "10", "1"], [1.5, 4.5, 5, 1]],
    ["rating", ["10", "30", "50"], [1, 3, 5]],
    ["rating", ["60", "92"], [3, 4.6]],
    ["rating", ["4/10", "5/10"], [2, 2.5]],
    ["rating (out of 10)", ["4", "5"], [2, 2.5]],
    ["rating", ["4", "5", "55", "3", "2", "5"], [4, 5, undefined, 3, 2, 5]],
    ["recommended", ["Recommended", "Not Recommended"], [5, 1]],
    ["recommended", ["1", "1"], [5, 5]],
    ["review_score", ["1", "1", "-1"], [5, 5, 1]],
  ])("in %s, %j are %j stars", async (header, cells, stars) => {
    expect((await column(header, cells)).reviews.map(({ rating }) => rating)).toEqual(stars);
  });

  it("have one scale in a long file that is sorted by them", async () => {
    const cells = Array.from({ length: 60_000 }, (_, row) => String(2 + 2 * Math.floor(row / 12_000)));
    const { reviews, input } = await column("rating", cells);
    expect([input.ratingScale, reviews[0].rating, reviews.at(-1)?.rating]).toEqual([10, 1, 5]);
  });

  it("are refused if their scale changes halfway", async () => {
    const cells = Array.from({ length: 60_000 }, (_, row) => String((row < 40_000 ? 1 : 6) + (row % 5)));
    await expect(column("rating", cells)).rejects.toMatchObject({ code: "mixed-rating-scales" });
  });
});

describe("votes", () => {
  it.each([
    ["One person found this helpful", 1],
    ["1,204 people found this helpful", 1204],
    ["1.204", 1204],
    ["[3, 5]", 3],
    ["[3,500]", 3],
    ["3 of 5 people found this helpful", 3],
    ["7.0", 7],
    ["1.2K", 1200],
    ["0.75", undefined],
    ["-2", undefined],
  ])("%s are %s", (cell, votes) => expect(parseVotes(cell)).toBe(votes));
});

describe("dates", () => {
  it.each([
    "2015-04-23T23:59:00-08:00",
    "Reviewed in India on 23 April 2015",
    "April 23rd, 2015 at 10:30 PM",
    "Thu Apr 23 10:30:00 +0000 2015",
    "23-Apr-15",
    "23.04.2015 10:30",
    "4/23/15",
    "04 23, 2015",
    "20150423",
    "1429785000",
    "1429785000000",
    "42117",
  ])("%s is 23 April 2015", (cell) => expect(parseDate(cell)).toBe("2015-04-23"));

  it.each(["2 hours ago", "2015-02-30", "2015", "May"])("%s is unknown", (cell) =>
    expect(parseDate(cell)).toBeUndefined(),
  );

  it("have one order for the whole column, however late it shows", async () => {
    const early: string[] = Array(30_000).fill("03/04/2015");
    expect((await column("date", [...early, "25/04/2015"])).reviews[0].date).toBe("2015-04-03");
    expect((await column("date", [...early, "04/25/2015"])).reviews[0].date).toBe("2015-03-04");
  });

  it("that could all be read both ways are not guessed", async () => {
    const { reviews, input } = await column("date", ["03/04/2015"]);
    expect(reviews[0].date).toBeUndefined();
    expect(input.notices?.[0]).toContain("the day or the month first");
  });
});

describe("text", () => {
  it.each([
    ['Good<br /><br />lid <a href="x">here</a>', "Good\nlid here"],
    ["It&#39;s &amp;quot;fine&amp;quot;&nbsp;R&D", 'It\'s "fine" R&D'],
    ["size <small but ok", "size <small but ok"],
    ["size <small but ok> and 3 < 4 <3", "size <small but ok> and 3 < 4 <3"],
    ["Good<script>alert(1)</script> lid", "Good lid"],
    ["\u001b[31mRed\u001b[0m\u0007 lid\u202e", "Red lid"],
    ["[[VIDEOID:ab12]] Like the [[ASIN:B01 old one]].READ MORE", "Like the old one."],
    ["I want to read more", "I want to read more"],
    ["No Negative", ""],
    ["Five Stars", ""],
    [" - ", ""],
  ])("%j is %j", (cell, text) => expect(cleanText(cell)).toBe(text));

  it("of pros and cons tells the polarity", async () => {
    const { reviews } = await read("text,pros,cons\nA kettle,Fast,Loud\n,Cheap,Nothing!\n");
    expect(reviews[0].text).toBe("A kettle\nFast\nLoud");
    expect(reviews.map(({ sections }) => sections)).toEqual([
      [
        { start: 9, end: 13, polarity: "positive" },
        { start: 14, end: 18, polarity: "negative" },
      ],
      [{ start: 0, end: 5, polarity: "positive" }],
    ]);
  });

  it("of an endless name is cut", () => expect(cleanLabel("a".repeat(9999))).toHaveLength(1000));

  it.each(["007", '="007"', "'007"])("of the id %s keeps its zeros", (cell) => expect(cleanLabel(cell)).toBe("007"));
});
