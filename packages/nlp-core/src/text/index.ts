export type { Document, Span, Tag, Token } from "./document.js";
export { tag } from "./tag.js";
