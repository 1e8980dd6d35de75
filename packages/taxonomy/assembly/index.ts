export { assignTopics, sweepDocuments } from "./lda";
export { seedRandom } from "./random";
export { scatterVectors, trainSentences } from "./word2vec";
