import { expect, test } from "vitest";
import {
  countOpinionWords,
  createFeatureFinder,
  createPolarityJudge,
  learnFeatures,
  learnOpinionWords,
  tag,
} from "./index.js";

const text = "The lid is flimsy.";
const document = tag(text);

test.each([
  ["learning from untagged text", "not-document", () => learnFeatures([text])],
  ["learning from one document", "not-list", () => learnFeatures(document)],
  ["names as known features", "invalid-feature", () => learnFeatures([document], { known: ["lid"] })],
  ["a feature with no aliases", "invalid-feature", () => createFeatureFinder([{ name: "lid" }])],
  ["finding in untagged text", "not-document", () => createFeatureFinder([])(text)],
  ["judging no targets", "not-list", () => createPolarityJudge()(document)],
  ["a target past the end", "invalid-target", () => createPolarityJudge()(document, [{ from: 4, to: 7 }])],
  ["documents as examples", "not-document", () => learnOpinionWords([document])],
  ["counting in untagged text", "not-document", () => countOpinionWords(text)],
])("%s is refused with %s", (_, code, call) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});
