import { type TopicOptions, trainTopics } from "@reviewsift/taxonomy";
import { ldaPackageEngine } from "@reviewsift/taxonomy/node";
import { serve } from "../harness/peer.js";

/** What every driver of a topic model is given. It returns pairs of a word and its probability in each topic. */
export interface TopicJob {
  driver: string;
  documents: string[][];
  options: TopicOptions;
  threads: number;
}

await serve(
  ({ driver, documents, options }: TopicJob) =>
    (driver === "builtin" ? trainTopics : ldaPackageEngine)(documents, options),
  (topics) => Array.from(topics, ([word, probabilities]) => [word, [...probabilities]]),
);
