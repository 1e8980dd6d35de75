export * from "./features/index.js";
export * from "./opinions/index.js";
export * from "./text/index.js";
