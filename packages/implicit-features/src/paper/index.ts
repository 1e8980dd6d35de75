export { fitLogistic } from "../logistic.js";
export { assignCategories, trainThreshold } from "./assign.js";
export { countShares, filterWords, scoreCategories, type WordClass, wordClasses } from "./cooccurrence.js";
export { fitSeveral } from "./fit-several.js";
export { perfectDetection, severalScore, trainSeveralThreshold, traitsOf } from "./several.js";
