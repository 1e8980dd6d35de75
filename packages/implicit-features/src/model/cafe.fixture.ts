// Model-written and model-labelled.
const labelled = {
  food: [
    "The pasta was delicious.",
    "Our soup tasted bland.",
    "They bake a wonderful pizza.",
    "The bread was stale.",
    "I loved the spicy curry.",
    "The pizza had a crisp crust.",
    "A delicious cake with fresh cream.",
    "The soup and the salad were tasty.",
  ],
  service: [
    "The waiter was rude.",
    "Our waitress forgot us twice.",
    "The staff is friendly and attentive.",
    "A rude manager ignored us.",
    "The waiter greeted us with a smile.",
    "Slow staff kept us waiting.",
  ],
  price: [
    "Far too expensive.",
    "The bill was outrageous.",
    "It is cheap for this part of town.",
    "An expensive evening with a huge bill.",
    "The prices are reasonable.",
  ],
  "food price": ["Delicious pizza, tasty soup and cheap prices.", "Bland pasta, stale bread and an expensive bill."],
  "food service": ["Tasty curry, fresh salad and a friendly waiter.", "Rude staff, cold soup and soggy pizza."],
  "": ["We came on a Tuesday.", "My sister lives nearby.", "I went with two colleagues.", "It rained all afternoon."],
};

export const cafe = Object.entries(labelled).flatMap(([names, texts]) =>
  texts.map((text) => ({ text, categories: names.split(" ").filter(Boolean) })),
);

const topics = [
  /pasta|soup|pizza|bread|curry|cake|salad|essen/i,
  /waiter|waitress|staff|manager|kellner/i,
  /expensive|bill|cheap|price|teuer/i,
];

/** A stand-in for a multilingual encoder: an axis for each of three topics, and one for anything else. */
export async function toyEncoder(texts) {
  return texts.map((text) => {
    const axes = topics.map((topic) => Number(topic.test(text)));
    axes.push(axes.includes(1) ? 0 : 1);
    return Float32Array.from(axes, (value) => value / Math.hypot(...axes));
  });
}

export const namesOf = (found) => found.map((detections) => detections.map(({ name }) => name).sort());
