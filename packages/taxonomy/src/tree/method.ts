import { invalidArgument } from "../errors.js";
import type { TreeMethod } from "./tree.js";

/** The method that was asked for, checked, or the default. */
export function methodOf({ method = "themes" }: { method?: TreeMethod }): TreeMethod {
  if (method !== "themes" && method !== "paper") throw invalidArgument("method", `"themes" or "paper", not ${method}`);
  return method;
}
