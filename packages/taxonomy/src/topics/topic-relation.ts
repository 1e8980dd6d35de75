/** Whether a feature with this probability in a topic is one of its topic features: Definition 1. */
function isTopicFeature(probability: number, threshold: number): boolean {
  return probability > threshold;
}

/**
 * How alike two topic features are in one topic, from their probabilities in it.
 *
 * Equation 4 of Zhang, Weng and Ni (2019).
 */
export function singleTopicRelation(a: number, b: number): number {
  return 1 - Math.abs(a - b);
}

/**
 * How alike two features are over the topics in which both have a probability above
 * `threshold`, and 0 where there is none. `a` and `b` hold their probability in each topic.
 *
 * Equation 5 of Zhang, Weng and Ni (2019).
 */
export function topicRelation(a: ArrayLike<number>, b: ArrayLike<number>, threshold: number): number {
  let sum = 0;
  let shared = 0;
  for (let topic = 0; topic < a.length; topic++) {
    if (!isTopicFeature(a[topic], threshold) || !isTopicFeature(b[topic], threshold)) continue;
    sum += singleTopicRelation(a[topic], b[topic]);
    shared++;
  }
  return shared === 0 ? 0 : sum / shared;
}
