/** Two terms that name the same feature. */
export type Link = [string, string];

/** Each of the terms together with all that links lead to from it. */
export function groupsOf(terms: string[], links: Link[]): string[][] {
  const groups = new Map(terms.map((term) => [term, [term]]));
  for (const link of links) {
    const [kept, added] = link.map((term) => groups.get(term) ?? [term]);
    if (kept === added || link[0] === link[1]) continue;
    kept.push(...added);
    for (const term of kept) groups.set(term, kept);
  }
  return [...new Set(groups.values())];
}
