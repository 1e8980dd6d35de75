import type { CooccurrenceModel } from "../paper/model.js";
import type { StackedModel } from "../stacked/model.js";

/** A trained category detector as plain JSON, with every setting that it needs. */
export type Model = StackedModel | CooccurrenceModel;
