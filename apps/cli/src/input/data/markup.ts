// The HTML elements that turn up in reviews. Model-written from general knowledge.
import { wordSet } from "./words.js";

/** Elements that begin a new line. */
export const blockTags = wordSet("br p div li ul ol hr h1 h2 h3 h4 h5 h6 tr td th table tbody blockquote pre section");

/** Elements inside a line. */
export const inlineTags = wordSet(`
  a b i u s em strong span font small big sub sup strike del ins mark code img input video source iframe svg html body
  center wbr script style`);
