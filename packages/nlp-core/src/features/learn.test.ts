import { describe, expect, test } from "vitest";
import { tag } from "../text/tag.js";
import { learnFeatures } from "./learn.js";

const learn = (texts, options?) => learnFeatures(texts.map(tag), options);
const names = (texts, options?) => learn(texts, options).map(({ name }) => name);
const products = (texts) => learn(texts).flatMap(({ name, product }) => (product ? name : []));
const times = (count, ...texts) => Array.from({ length: count }, () => texts).flat();

describe("the default method", () => {
  test.each([
    ["Terrible battery life.Great screen", ["battery life", "screen"]],
    ["No problems with the zipper.", ["zipper"]],
    ["THE HANDLE BROKE AFTER A WEEK", ["handle"]],
    ["The customer service was rude and the heat setting is weak.", ["customer service", "heat setting"]],
    ["Ships fast and fits perfectly.", ["fit", "shipping"]],
    ["My wife gave the thing five stars after a month. No problem, and a great deal.", []],
    ["I asked Marisol at Zorblax, and Marisol was great.", []],
    ["", []],
  ])("one review: %j", (text, expected) => {
    expect(names([text]).sort()).toEqual(expected);
  });

  test("leaves out what the reviewer owns and where things happen", () => {
    const texts = times(30, "The nozzle is great for my hair.", "I saw one at a salon.");
    expect(names(texts)).toEqual(["nozzle"]);
  });

  test("keeps a rare noun of a large sample only if it is judged", () => {
    const texts = [...times(1500, "It is very good."), "The hinge is flimsy.", "I need a ladder."];
    expect(names(texts)).toEqual(["hinge"]);
  });

  test("in thirty reviews, leaves out what comes up in passing and keeps what something is said of", () => {
    const texts = [
      ...times(28, "It is very good, and I would get it again."),
      "I use it after every meal, for rice and down the driveway. It cleaned the couch.",
      "The nozzle has a crack. Tiny wheels. Not a fan of the hose.",
      ...times(2, "It is good on hard floors and on the floor."),
    ];
    expect(names(texts).sort()).toEqual(["hose", "nozzle", "wheel"]);
  });

  test("a dish needs no judgement where the reviews are about food", () => {
    const texts = [...times(30, "The soup is very good, and I would get it again."), "We also had the lasagna."];
    expect(names(texts)).toEqual(["soup", "lasagna"]);
  });

  test("leaves out a brand in small letters, but not an unknown part", () => {
    expect(names(times(30, "zorblax is great, and the rainfly is great too."))).toEqual(["rainfly"]);
  });

  test("businesses of several kinds keep 'place' as a word for themselves", () => {
    const texts = times(5, "This restaurant is good.", "This salon is good.", "This place is good. Love this joint.");
    expect(learn(texts)).toContainEqual({ name: "place", aliases: ["joint"], product: true });
  });

  test("one business is 'this place' too, though its reviews name the hotel around it", () => {
    const texts = [...times(12, "This restaurant is good."), ...times(4, "This hotel is good.", "This place is good.")];
    expect(learn(texts)[0]).toEqual({ name: "restaurant", aliases: ["place"], product: true });
  });

  test("learns a verb from how it is praised", () => {
    const texts = [...times(6, "It folds easily.", "It works well."), "I am folding it now."];
    expect(learn(texts)).toEqual([{ name: "folding", aliases: ["to fold"] }]);
  });

  test("merges synonyms, plurals, spacings and slips, most discussed first", () => {
    const texts = [
      ...times(5, "The cord is short."),
      ...times(3, "The warranty is good."),
      "The cable is stiff. The chord is thin. The cords are long. The warrenty is poor.",
      "The touchpad is good. The touchpad is big. The touch pad is bad.",
    ];
    expect(learn(texts).map(({ name, aliases }) => [name, ...aliases.sort()])).toEqual([
      ["cord", "cable", "chord", "cords"],
      ["warranty", "warrenty"],
      ["touchpad", "touch pad"],
    ]);
  });

  test("keeps different things apart, and known features as they are named", () => {
    const known = [
      { name: "price", aliases: ["cost"] },
      { name: "weight", aliases: [] },
    ];
    const texts = [...times(4, "The cost is fair. The quality is good."), "The price is low. The rice is good."];
    expect(learn(texts, { known })).toEqual([
      known[0],
      { name: "quality", aliases: [] },
      { name: "rice", aliases: [] },
      known[1],
    ]);
  });

  test("a product's longer and generic names are its aliases", () => {
    const texts = times(
      4,
      "I love this dryer.",
      "This hair dryer is loud.",
      "This item is good. This product is good.",
    );
    expect(learn(texts)).toEqual([{ name: "dryer", aliases: ["hair dryer", "product", "item"], product: true }]);
  });

  test("a mixed catalogue has a word for each product", () => {
    const texts = times(
      5,
      "This phone has a good screen.",
      "I bought a camera. This product is good.",
      "These headphones are loud.",
    );
    expect(products([...texts, ...times(3, "This head phone is loud.")]).sort()).toEqual([
      "camera",
      "headphone",
      "phone",
    ]);
  });

  test("a sample that never presents its product falls back on a common one, then on 'product'", () => {
    expect(products(["The hotel was lovely and the bed was soft."])).toEqual(["hotel"]);
    expect(products(["This item has a good lid."])).toEqual(["product"]);
  });
});

describe("the frequent method", () => {
  const frequent = { method: "frequent" };

  test("keeps nouns that 1% of the sentences hold, junk included", () => {
    const texts = [...times(196, "It is good."), ...times(3, "My wife likes it."), "The lid is good."];
    expect(names(texts, frequent)).toEqual(["wife"]);
  });

  test("adds the rare noun nearest to an adjective that is used of a frequent one", () => {
    const texts = [...times(200, "The lens is sturdy."), "My aunt says the tripod is sturdy.", "The bag is green."];
    expect(names(texts, frequent)).toEqual(["lens", "tripod"]);
  });

  test("prunes a word that hardly occurs outside a phrase", () => {
    const texts = [...times(4, "The battery life is good."), ...times(3, "The battery is heavy."), "Life goes on."];
    expect(names(texts, frequent)).toEqual(["battery life", "battery"]);
  });

  test("prunes a phrase whose words stand together only once", () => {
    const texts = ["The lens cap is loose.", ...times(3, "The cap hides the lens.")];
    expect(names(texts, frequent).sort()).toEqual(["cap", "lens"]);
  });
});

test("an unknown method is refused", () => {
  expect(() => learn([], { method: "best" })).toThrow(expect.objectContaining({ code: "unknown-method" }));
});
