import type { Review } from "../review.js";

/** One value per review. NaN stands for a review that lacks it. */
export type Column = number[];

/** A way to turn one product's reviews into parts from 0 to 1. */
export interface Method {
  /** The default weight of each of its dimensions. */
  weights: ReadonlyMap<string, number>;
  /** Notes what it needs of the review at a position. */
  note(review: Review, position: number): void;
  /** The dimensions, which are averaged, and the penalties, which the average is multiplied by. */
  finish(): { dimensions: Record<string, Column>; penalties: Record<string, Column> };
}

/** A column for `length` reviews, all lacking their value. */
export function createColumn(length: number): Column {
  return new Array<number>(length).fill(Number.NaN);
}

/** Replaces each value in place, so that a million reviews need no second column. */
export function transform(column: Column, change: (value: number) => number): Column {
  for (let at = 0; at < column.length; at++) column[at] = change(column[at]);
  return column;
}

/** Turns ratings into their distances from the mean rating. */
export function toDeviations(ratings: Column): Column {
  let sum = 0;
  let count = 0;
  for (const rating of ratings) {
    if (Number.isNaN(rating)) continue;
    sum += rating;
    count++;
  }
  return transform(ratings, (rating) => Math.abs(rating - sum / count));
}
