import type { StageOptions } from "../analysis/stages.js";

/** The flags of `analyze` that name something to load. */
export interface LearningFlags {
  domain?: string;
  model?: string;
  encoder?: string | true;
  topicEngine?: "builtin" | "lda";
  vectorEngine?: "builtin" | "word2vec";
  threads?: number;
}

type Learning = Pick<StageOptions, "domains" | "model" | "encoder" | "topicEngine" | "vectorEngine">;

/** Loads what the flags name. A model or a domain brings the encoder that it records. */
export async function loadLearning(
  flags: LearningFlags,
): Promise<{ [Key in keyof Required<Learning>]: Learning[Key] }> {
  const domains =
    flags.domain === undefined ? undefined : (await import("./read-domains.js")).readDomains(flags.domain);
  const model = undefined;
  const choice = flags.encoder ?? domains?.domains.find(({ encoder }) => encoder)?.encoder;
  const engines = (): Promise<typeof import("@reviewsift/taxonomy/node")> => import("@reviewsift/taxonomy/node");
  return {
    domains,
    model,
    encoder: choice
      ? await (await import("../encoder/load.js")).loadEncoder(choice, { threads: flags.threads })
      : undefined,
    topicEngine: flags.topicEngine === "lda" ? (await engines()).ldaPackageEngine : undefined,
    vectorEngine: flags.vectorEngine === "word2vec" ? (await engines()).word2vecPackageEngine : undefined,
  };
}
