export type { Polarity, Target } from "./polarity.js";
