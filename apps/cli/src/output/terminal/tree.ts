import truncate from "cli-truncate";
import stringWidth from "string-width";
import type { FeatureResult } from "../../result/result.js";
import { counted, figure } from "../figures.js";
import { excerpt } from "./excerpt.js";
import type { Screen } from "./screen.js";

/** About a screenful. */
const mostRows = 32;
/** Past this many rows, a feature that only one review mentions is left to the JSON. */
const rowsForRarities = 12;
const mostChildren = 5;
const [widestLabel, widestBar] = [32, 20];

interface Row {
  label: string;
  feature: FeatureResult;
}

/** The most discussed features in tree order, each behind its branch lines. `features` has the root first. */
function layOut(features: FeatureResult[]): Row[] {
  const [root, ...others] = features;
  const children = new Map<string | null, FeatureResult[]>([[root.name, []]]);
  for (const feature of others) {
    if (children.size >= (feature.total.reviews > 1 ? mostRows : rowsForRarities)) break;
    const siblings = children.get(feature.parent);
    if (!siblings || (feature.parent !== root.name && siblings.length >= mostChildren)) continue;
    siblings.push(feature);
    children.set(feature.name, []);
  }
  const below = (name: string, stem: string): Row[] =>
    (children.get(name) ?? []).flatMap((feature, index, siblings) => {
      const [branch, trunk] = index === siblings.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
      return [{ label: stem + branch + excerpt(feature.name), feature }, ...below(feature.name, stem + trunk)];
    });
  return [{ label: excerpt(root.name), feature: root }, ...below(root.name, "")];
}

/** The feature tree, with a bar to the left for complaints and one to the right for praise. */
export function drawTree(screen: Screen, features: FeatureResult[]): string[] {
  if (features[0].total.reviews === 0) return ["No review mentions a feature."];
  const rows = layOut(features);
  const digits = Math.max(4, figure(features[0].total.reviews).length);
  const longest = Math.max(8, ...rows.map(({ label }) => stringWidth(label)));
  const labelWidth = Math.min(longest, widestLabel, Math.floor(screen.width * 0.4));
  const half = Math.min(widestBar + digits + 1, Math.floor((screen.width - labelWidth - digits - 6) / 2));
  // The root holds every other row, so its bars would dwarf them. It shows its figures alone.
  const scale = Math.max(1, ...rows.slice(1).flatMap(({ feature: { total } }) => [total.positive, total.negative]));

  const lines = rows.map(({ label, feature: { total, parent } }) => {
    const cells = (count: number): number => (parent === null ? 0 : Math.ceil((count / scale) * (half - digits - 1)));
    const name = truncate(label, labelWidth);
    const against = `${figure(total.negative)} ${"░".repeat(cells(total.negative))}`.padStart(half);
    const praise = `${"█".repeat(cells(total.positive))} ${figure(total.positive)}`;
    const reviews = figure(total.reviews).padStart(labelWidth - stringWidth(name) + digits + 4);
    return `${name}${reviews} ${screen.negative(against)}${screen.dim("│")}${screen.positive(praise)}`;
  });
  const heading = `${"Feature".padEnd(labelWidth + digits - 3)}Reviews ${"Against ".padStart(half)}│ For`;
  const hidden = features.length - rows.length;
  const rest = hidden > 0 ? [screen.dim(`and ${counted(hidden, "rarer feature")}, which --html and --json list`)] : [];
  return [
    screen.dim(heading),
    ...lines,
    ...rest,
    screen.dim("Each row counts reviews, and includes the rows under it."),
  ];
}
