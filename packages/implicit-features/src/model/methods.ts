/** The ways to train a model, with what each does. The first is the default. */
export const methods = {
  stacked: "words, word knowledge and an optional encoder, blended",
  paper: "co-occurrence; a classifier allows several (Dosoula et al.)",
  single: "co-occurrence; the best alone (Schouten and Frasincar)",
  threshold: "co-occurrence; every category above the threshold",
} as const;

/** The name of a way to train a model. */
export type Method = keyof typeof methods;
