import type { Model } from "@reviewsift/implicit-features";
import type { StageOptions } from "../analysis/stages.js";
import type { SavedDomains } from "../domain/domain.js";
import type { NamedEncoder } from "../domain/options.js";

/** The flags of `analyze` that name something to load. */
export interface LearningFlags {
  domain?: string;
  model?: string;
  encoder?: string | true;
  topicEngine?: "builtin" | "lda";
  vectorEngine?: "builtin" | "word2vec";
  threads?: number;
}

type Loaded = Pick<StageOptions, "domains" | "model" | "encoder" | "topicEngine" | "vectorEngine">;

/** The encoder that the flag names, or else the one that the model or the domains record. */
async function loadEncoderFor(
  { encoder, threads }: LearningFlags,
  model?: Model,
  saved?: SavedDomains,
): Promise<NamedEncoder | undefined> {
  if (model?.encoder) return (await import("../categories/open-model.js")).loadEncoderOf(model, encoder, { threads });
  const choice = encoder ?? saved?.domains.find((domain) => domain.encoder)?.encoder;
  return choice === undefined ? undefined : (await import("../encoder/load.js")).loadEncoder(choice, { threads });
}

/** Loads what the flags name. Each loader is imported only if its flag is there. */
export async function loadLearning(flags: LearningFlags): Promise<Loaded> {
  const domains =
    flags.domain === undefined ? undefined : (await import("./read-domains.js")).readDomains(flags.domain);
  const model =
    flags.model === undefined ? undefined : await (await import("../categories/read-model.js")).readModel(flags.model);
  const engines = (): Promise<typeof import("@reviewsift/taxonomy/node")> => import("@reviewsift/taxonomy/node");
  return {
    domains,
    model,
    encoder: await loadEncoderFor(flags, model, domains),
    topicEngine: flags.topicEngine === "lda" ? (await engines()).ldaPackageEngine : undefined,
    vectorEngine: flags.vectorEngine === "word2vec" ? (await engines()).word2vecPackageEngine : undefined,
  };
}
