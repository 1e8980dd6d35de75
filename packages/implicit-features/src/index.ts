export type { Detection, Detector, Encoder, Evidence } from "./detector.js";
