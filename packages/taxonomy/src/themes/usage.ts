import { encodeCorpus } from "../corpus.js";
import { trainTopics } from "../topics/lda.js";
import type { TreeOptions } from "../tree/tree.js";
import { epochsFor } from "../vectors/epochs.js";
import { trainVectors } from "../vectors/word2vec.js";
import { partOf } from "../work.js";
import { type Likeness, profileLikeness, standardize, vectorLikeness } from "./likeness.js";
import { neighbourProfiles } from "./neighbours.js";

/** Topics weigh least because they vary most with the seed. */
const WEIGHTS = { neighbours: 0.5, vectors: 0.45, topics: 0.05 };

/** Small vectors, with common words thinned hard, group by subject; large ones mostly add noise on so little text. */
const VECTORS = { dimensions: 32, minCount: 3, sample: 0.0002, learningRate: 0.05 };

/** A sentence is a short document, so the priors are flatter than usual. A closer fit groups features no better. */
const TOPICS = { alpha: 0.3, beta: 0.1, iterations: 10, overshoot: false };
/** A term with a greater share of the text is, unless it is a feature, a function word. */
const MAX_TOPIC_TERM_SHARE = 0.002;

function withoutFunctionWords(sentences: string[][], names: string[]): string[][] {
  const { words, counts, tokens } = encodeCorpus(sentences);
  const common = new Set(words.filter((_, id) => counts[id] > MAX_TOPIC_TERM_SHARE * tokens.length));
  for (const name of names) common.delete(name);
  return sentences.map((terms) => terms.filter((term) => !common.has(term)));
}

/** How alike the text's uses of the features are: by their neighbours, their word vectors and their topics. */
export async function usageLikeness(
  names: string[],
  sentences: string[][],
  coreSize: number,
  options: TreeOptions,
): Promise<Likeness> {
  const { topicEngine = trainTopics, vectorEngine = trainVectors } = options;
  const { topicCount = Math.ceil(Math.sqrt(2 * coreSize)) } = options;
  const epochs = epochsFor(sentences);
  const vectors = await vectorEngine(sentences, { ...VECTORS, epochs, ...partOf(options, 0, 0.6) });
  const topicOptions = { ...TOPICS, topicCount, ...partOf(options, 0.6, 0.8) };
  const topics = await topicEngine(withoutFunctionWords(sentences, names), topicOptions);

  const byNeighbours = standardize(profileLikeness(neighbourProfiles(names, sentences), coreSize));
  const byVectors = standardize(
    vectorLikeness(
      names.map((name) => vectors.get(name)),
      coreSize,
    ),
  );
  const byTopics = standardize(
    vectorLikeness(
      names.map((name) => topics.get(name)?.map(Math.sqrt)),
      coreSize,
    ),
  );
  return byNeighbours.map((row, a) =>
    row.map(
      (value, b) => WEIGHTS.neighbours * value + WEIGHTS.vectors * byVectors[a][b] + WEIGHTS.topics * byTopics[a][b],
    ),
  );
}
