import type { Polarity } from "@reviewsift/nlp-core";
import type { JSX } from "preact";
import { counted } from "../../../figures.js";
import type { Filter } from "./filter.js";
import type { Exploration } from "./lead.js";

interface Props extends Exploration {
  onChange(change: Filter): void;
}

interface ChoiceProps {
  label: string;
  value: string | number | undefined;
  /** The name of the first option, which narrows nothing. */
  all: string;
  options: [value: string | number, name: string][];
  onChoose(value: string | undefined): void;
}

function Choice({ label, value = "", all, options, onChoose }: ChoiceProps): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChoose(event.currentTarget.value || undefined)}>
        <option value="">{all}</option>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

const polarities: [Polarity, string][] = [
  ["positive", "Praise"],
  ["negative", "Complaints"],
  ["neutral", "Neutral"],
];
const ratings = [5, 4, 3, 2, 1].map((stars): [number, string] => [stars, counted(stars, "star")]);
const ends = [
  ["from", "From"],
  ["to", "To"],
] as const;

/** The explorer's controls. Those for ratings and dates appear only where reviews have them. */
export function Filters({ page, filter, onChange }: Props): JSX.Element {
  const names = page.features.map(({ name }) => name).sort();
  return (
    <search class="filters">
      <Choice
        label="Feature"
        value={filter.feature}
        all="Any"
        options={names.map((name) => [name, name])}
        onChoose={(feature) => onChange({ feature })}
      />
      <Choice
        label="Opinion"
        value={filter.polarity}
        all="Any"
        options={polarities}
        onChoose={(polarity) => onChange({ polarity: polarity as Polarity | undefined })}
      />
      {page.insights.ratings && (
        <Choice
          label="Rating"
          value={filter.stars}
          all="Any"
          options={[...ratings, ["any", "Has a rating"]]}
          onChoose={(stars) => onChange({ stars: stars === "any" ? stars : Number(stars) || undefined })}
        />
      )}
      <label>
        <span>Search</span>
        <input type="search" value={filter.search ?? ""} onInput={(e) => onChange({ search: e.currentTarget.value })} />
      </label>
      {page.reviews.some(({ date }) => date) &&
        ends.map(([end, label]) => (
          <label key={end}>
            <span>{label}</span>
            <input type="date" defaultValue={filter[end]} onInput={(e) => onChange({ [end]: e.currentTarget.value })} />
          </label>
        ))}
      {page.features.some(({ parent }) => parent === filter.feature) && (
        <label class="check">
          <input type="checkbox" checked={!filter.own} onChange={(e) => onChange({ own: !e.currentTarget.checked })} />
          Include the features under it
        </label>
      )}
    </search>
  );
}
