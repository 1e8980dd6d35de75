import { expect, test } from "vitest";
import { Catalogue } from "./catalogue.js";

test("a product's characters are found by its name as by its id", () => {
  const catalogue = new Catalogue();
  catalogue.add({ id: "1", text: "Boils fast.", title: "Good", product: "K1", productName: "Kettle" });
  catalogue.add({ id: "2", text: "Burns.", product: "T1" });
  expect([catalogue.characters("K1"), catalogue.characters("Kettle"), catalogue.characters()]).toEqual([15, 15, 21]);
});
