/** What a column can be told to be. */
export const roles = ["id", "product", "category", "title", "text", "rating", "helpful", "date"] as const;

/** One of the things that a column can be. */
export type Role = (typeof roles)[number];

/** How to read review files. */
export interface ReadOptions {
  /** The header to use for a role, in place of the one found. `text` takes several; "" leaves a role out. */
  columns?: Partial<Record<Role, string | string[]>>;
  /** Stops the reading, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the share of the files' bytes read so far. */
  onProgress?: (fraction: number) => void;
}
