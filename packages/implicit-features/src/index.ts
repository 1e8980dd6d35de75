export type { Cue, CueContext } from "./attributes/cue.js";
export { type CueFinder, createCueFinder } from "./attributes/find-cues.js";
export { attributes } from "./attributes/knowledge.js";
export { type CueExample, learnCues } from "./attributes/learn-cues.js";
export type { Detection, Detector, Encoder, Evidence } from "./detector.js";
