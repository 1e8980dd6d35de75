import { type Contents, type ProductPage, partId } from "../contents.js";

function unpack<Part>(id: string): Promise<Part> {
  const binary = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Unpacks the list of products and the facts of the run. */
export function loadContents(): Promise<Contents> {
  return unpack(partId("contents"));
}

/** Unpacks the product at a place in the list. */
export function loadPage(place: number): Promise<ProductPage> {
  return unpack(partId(place));
}
