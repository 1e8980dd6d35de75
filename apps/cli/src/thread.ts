import { tag } from "@reviewsift/nlp-core";
import { runTask } from "./execution/task.js";

// Loads the tagger while the main thread is still learning.
tag("Ready.");

export default runTask;
