import { describe, expect, it } from "vitest";
import { fixture, kettle, lines, read } from "../read.fixture.js";
import { readReviews } from "../read.js";

const columnsOf = async (...args: Parameters<typeof read>) => (await read(...args)).input.columns;

describe("platforms", () => {
  it.each([
    ["amazon-2014.jsonl", ""],
    ["amazon-2015.tsv", ""],
    ["amazon-2023.jsonl", ""],
    ["amazon-fine-food.csv", ""],
    ["app-store-connect.json", "product helpful"],
    ["app-store-feed.json", "product"],
    ["bazaarvoice.json", ""],
    ["booking.csv", "title helpful"],
    ["datafiniti.csv", ""],
    ["google-play-console.csv", "helpful"],
    ["google-play.csv", "title"],
    ["judgeme.csv", "helpful"],
    ["okendo.csv", ""],
    ["schema-org.json", "helpful"],
    ["shopify.csv", "helpful"],
    ["steam.json", "product title"],
    ["tripadvisor.json", ""],
    ["trustpilot.json", ""],
    ["yelp.jsonl", "title"],
    ["yotpo.csv", ""],
    ["yotpo.json", ""],
  ])("%s gives the reviews and nothing of the reviewer or the merchant", async (name, lacking) => {
    const { reviews, input } = await readReviews(fixture(`platforms/${name}`));
    for (const field of ["text", "title", "rating", "helpful", "date", "product"] as const) {
      const expected = kettle.map((review) => (lacking.includes(field) ? undefined : review[field]));
      expect(
        reviews.map((review) => review[field]),
        field,
      ).toEqual(expected);
    }
    expect(input.rows).toBe(2);
    expect(input.notices).toBeUndefined();
    expect(JSON.stringify(reviews)).not.toMatch(/Jane|example\.com|user-|sorry/);
  });

  it("gives a product's name beside its code", async () => {
    for (const name of ["amazon-2015.tsv", "datafiniti.csv", "schema-org.json", "yotpo.csv"]) {
      expect((await readReviews(fixture(`platforms/${name}`))).reviews[0].productName).toBe("Kettle");
    }
  });
});

describe("columns", () => {
  it("are found from their contents under unknown names", async () => {
    const csv = `who,q1,q2,q3,q4
Jane Roe,4,2024-03-25,The lid is easy to open,3 people found this helpful
Will Good,2,2024-04-02,It leaks when you pour,One person found this helpful\n`;
    expect(await columnsOf(csv)).toEqual({ text: ["q3"], rating: "q1", date: "q2", helpful: "q4" });
  });

  it("are found with no header at all", async () => {
    const { reviews } = await read("The lid is easy to open,4\nIt leaks when you pour,2\n");
    expect(reviews.map(({ rating }) => rating)).toEqual([4, 2]);
  });

  it("are not named by a row whose label happens to be a known header", async () => {
    const rows = "The lid is very easy to open,positive\nBad,negative\n";
    for (const header of ["", "phrase,mood\n"]) {
      expect((await read(header + rows)).reviews.map(({ text }) => text)).toEqual([
        "The lid is very easy to open",
        "Bad",
      ]);
    }
  });

  it("may be a survey's questions", async () => {
    const csv = "Your name,How would you rate us?,Tell us about your experience\nJane,4,The staff was very kind\n";
    expect((await read(csv)).reviews).toEqual([{ id: "1", text: "The staff was very kind", rating: 4 }]);
  });

  it("may state the rating scale", async () => {
    const json = JSON.stringify({ reviewBody: "Good lid", reviewRating: { ratingValue: 4, bestRating: 10 } });
    expect((await read(json, "a.json")).reviews[0].rating).toBe(2);
  });

  it("take the longer of review and summary for the text", async () => {
    const csv = "review,summary\nSuper!,The lid is very easy to open\n";
    expect(await columnsOf(csv)).toEqual({ text: ["summary"], title: "review" });
  });

  it("that fit the text equally are both named, with the flag that decides", async () => {
    const csv = "review,comment\nThe lid is easy to open,It was a gift for my son\n";
    await expect(read(csv)).rejects.toThrow("--column text=review or --column text=comment");
    const { reviews } = await read(csv, "a.csv", { columns: { text: ["comment", "review"] } });
    expect(reviews[0].text).toBe("It was a gift for my son\nThe lid is easy to open");
  });

  it("that fit another role equally are both named in a notice", async () => {
    const { input } = await read("text,rating,stars\nGood lid,4,2\n");
    expect(input.notices?.[0]).toContain("--column rating=rating or --column rating=stars");
  });

  it("never take a reply for the review", async () => {
    const csv = "rating,Response from the store owner\n4,Thank you for the kind words\n";
    await expect(read(csv)).rejects.toMatchObject({ code: "no-text-column" });
  });

  it("never take a person for the product or the id, nor all votes for helpful ones", async () => {
    const csv = `name,user_id,total_votes,text\n${lines(30, (row) => `Jane,u${row % 3},${row % 5},Good lid ${row}`)}`;
    expect(await columnsOf(csv)).toEqual({ text: ["text"] });
  });

  it("never take a reply for the review under an unknown header either", async () => {
    const csv = "c1,c2\nThe lid leaks a lot,We are so sorry to hear that and we will send you a new one of these\n";
    expect(await columnsOf(csv)).toEqual({ text: ["c1"] });
  });

  it.each([
    ["id", "jane@example.com", "will@example.com"],
    ["id", "Jane Roe", "Will G."],
    ["title", "Mrs", "Dr."],
  ])("take no %s that holds %s, unless told to", async (role, first, second) => {
    const csv = `${role},text\n${first},Good lid\n${second},Bad lid\n`;
    expect(await columnsOf(csv)).toEqual({ text: ["text"] });
    expect(await columnsOf(csv, "a.csv", { columns: { [role]: role } })).toEqual({ text: ["text"], [role]: role });
  });

  it("are found under a scraper's class names", async () => {
    const csv = `a-profile-name,a-size-mini,a-size-base,a-size-small
Jane Roe,4.0 out of 5 stars,The lid is easy to open,3
Will Good,2.0 out of 5 stars,It leaks when you pour,5\n`;
    expect(await columnsOf(csv)).toEqual({ text: ["a-size-base"], rating: "a-size-mini" });
  });

  it("take the answer to a survey's question for the product", async () => {
    const csv = `Which product did you buy?,text\n${lines(6, (row) => `${row % 2 ? "Kettle" : "Jug"},Good lid`)}`;
    expect((await columnsOf(csv)).product).toBe("Which product did you buy?");
  });

  it("take the reviewer's rating and not the product's average", async () => {
    const csv = "place_id,rating,review_rating,text\nA,4.3,5,Good\nA,4.3,2,Bad\nB,3.9,4,Fine\n";
    expect((await read(csv)).reviews.map(({ rating }) => rating)).toEqual([5, 2, 4]);
  });

  it("that are named as the rating and hold none are told of", async () => {
    const { input } = await read("text,rating\nGood lid,A+\nBad lid,C\n");
    expect(input.notices?.[0]).toContain('"rating" is not used');
  });

  it("may be listed apart from JSON rows, or not at all", async () => {
    const data = [
      ["Jane Roe", "The lid is easy to open", 4],
      ["Will Roe", "It leaks when you pour", 2],
    ];
    for (const document of [{ columns: ["name", "text", "stars"], index: [0, 1], data }, { data }]) {
      const { reviews } = await read(JSON.stringify(document), "a.json");
      expect(reviews).toEqual(data.map(([, text, rating], row) => ({ id: `${row + 1}`, text, rating })));
    }
  });

  it("take no id that different reviews share", async () => {
    const { reviews } = await read(`id,text\n${lines(6, (row) => `AVqkIhwDv8e3D1O,Good lid ${row}`)}`);
    expect(reviews.map(({ id }) => id)).toEqual(["1", "2", "3", "4", "5", "6"]);
  });

  it("take a category only if it is a kind of product", async () => {
    const csv = (a: string, b: string) => `product,category,text\nA,${a},Good\nB,${b},Bad\n`;
    expect((await columnsOf(csv("Kettles", "Toasters"))).category).toBe("category");
    expect((await columnsOf(csv("positive", "negative"))).category).toBeUndefined();
    expect((await columnsOf(csv("Kettles", "Toasters").replace("B,", "A,"))).category).toBeUndefined();
  });

  it("take a title that repeats a few names for the product", async () => {
    const csv = `title,review\n${lines(40, (row) => `${row % 2 ? "Moon Miner" : "Tiny Farm"},Good game ${row}`)}`;
    expect(await columnsOf(csv)).toEqual({ text: ["review"], product: "title" });
  });

  it("take no reviewer's job title for the product", async () => {
    const csv = `Title,Company,Review Title,Review\n${lines(40, (row) => `Sales Manager,Acme,Fine,Good app ${row}`)}`;
    expect(await columnsOf(csv)).toEqual({ text: ["Review"], title: "Review Title" });
  });

  it("can be chosen or left out", async () => {
    const csv = "text,rating,Shop Name\nGood lid,4,North\n";
    const columns = { product: "shop name", rating: "" };
    expect(await columnsOf(csv, "a.csv", { columns })).toEqual({ text: ["text"], product: "Shop Name" });
    await expect(read(csv, "a.csv", { columns: { date: "day" } })).rejects.toThrow(/no column "day".*"Shop Name"/);
  });

  it("may first appear late in a JSON file", async () => {
    const early = lines(9000, (row) => JSON.stringify({ text: `The lid is good, and it is number ${row}` }));
    const { reviews } = await read(`${early}{"text":"Bad lid","vote":"7"}\n`, "a.jsonl");
    expect(reviews.at(-1)?.helpful).toBe(7);
  });
});
