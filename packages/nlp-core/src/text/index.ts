export type { Document, Span, Tag, Token } from "./document.js";
