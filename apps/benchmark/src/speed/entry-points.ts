import {
  createCueFinder,
  createDetector,
  learnCues,
  learnNamedDetector,
  trainModel,
} from "@reviewsift/implicit-features";
import { createFeatureFinder, createPolarityJudge, learnFeatures, learnOpinionWords, tag } from "@reviewsift/nlp-core";
import { scoreReviews } from "@reviewsift/quality";
import { selectReviews } from "@reviewsift/selection";
import { learnTree, trainTopics, trainVectors } from "@reviewsift/taxonomy";
import { analyze, type Review } from "reviewsift";

/** The names that the label-free detector is timed with. */
export const categoryNames = ["price", "delivery", "noise", "quality"];

/** Labels that any rated file has, so that training can be timed on it. */
export function labelsOf({ rating = 3 }: Review): string[] {
  return [`${Math.round(rating)} stars`];
}

/** The seconds that each library entry point takes on all of the reviews, each fed by those before it. */
export async function timeEntryPoints(reviews: Review[]): Promise<Map<string, number>> {
  const seconds = new Map<string, number>();
  async function time<Result>(name: string, work: () => Result): Promise<Awaited<Result>> {
    const start = performance.now();
    const result = await work();
    seconds.set(name, (performance.now() - start) / 1000);
    return result;
  }

  await time("analyze", () => analyze(reviews));
  const texts = reviews.map(({ text }) => text);
  const documents = await time("tag", () => texts.map((text) => tag(text)));
  const features = await time("learnFeatures", () => learnFeatures(documents));
  const matches = await time("createFeatureFinder", () => documents.map(createFeatureFinder(features)));
  const examples = documents.map((document, index) => ({
    document,
    matches: matches[index],
    targets: matches[index],
    rating: reviews[index].rating,
  }));

  const cues = await time("learnCues", () => learnCues(examples));
  await time("createCueFinder", () => {
    const find = createCueFinder(cues, features);
    for (const example of examples) find(example.document, example.matches);
  });
  const words = await time("learnOpinionWords", () => learnOpinionWords(examples));
  const verdicts = await time("createPolarityJudge", () => {
    const judge = createPolarityJudge(words);
    return examples.map(({ document, targets }) => judge(document, targets));
  });

  const labelled = reviews.map((review, index) => ({ text: documents[index], categories: labelsOf(review) }));
  const model = await time("trainModel", () => trainModel(labelled));
  await time("createDetector", () => createDetector(model)(documents));
  await time("learnNamedDetector", () =>
    learnNamedDetector(
      texts,
      categoryNames.map((name) => ({ name })),
    ),
  );

  const lemmas = documents.map(({ tokens }) => tokens.map(({ lemma }) => lemma));
  await time("trainTopics", () => trainTopics(lemmas));
  await time("trainVectors", () => trainVectors(lemmas));
  const counts = new Map<string, number>();
  for (const { feature } of matches.flat()) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const input = {
    features: [...counts].map(([name, count]) => ({ name, count })),
    documents: lemmas.map((terms) => [terms]),
  };
  const tree = await time("learnTree", () => learnTree(input));

  await time("scoreReviews", () => scoreReviews(reviews));
  const candidates = matches.map((found, index) => ({
    mentions: found.map(({ feature }, at) => ({ feature, ...verdicts[index][at] })),
  }));
  await time("selectReviews", () => selectReviews(candidates, { tree }));
  return seconds;
}
