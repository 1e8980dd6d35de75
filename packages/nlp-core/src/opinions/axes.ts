import type { Document } from "../text/document.js";
import { negativePrototypes, neutralPrototypes, positivePrototypes } from "./data/prototypes.js";
import { fitDirection, project, type SidedVector } from "./direction.js";
import { type Polarity, SIGNS, type Target, type Verdict } from "./polarity.js";
import { type Encoder, encodeSurroundings, type Place } from "./surroundings.js";

/** Two directions among an encoder's vectors, along which a text's reach is a log odds. */
export interface PolarityAxes {
  /** Of praise against complaint. */
  sign: number[];
  /** Of a plain statement against an opinion. */
  neutrality: number[];
}

/** A document with the judge's verdict on each of its targets. */
export interface JudgedDocument {
  document: Document;
  targets: Target[];
  verdicts: Verdict[];
}

interface Mention extends Place {
  verdict: Verdict;
}

interface Lesson {
  vector: Float32Array;
  polarity: Polarity;
}

/** A verdict this confident teaches the axes, and is left as it is. For a neutral one it means no evidence at all. */
const SURE: Record<Polarity, number> = { positive: 0.8, negative: 0.8, neutral: 0.54 };
/** More mentions than this take longer to encode and move the axes little. */
const MOST_LESSONS = 4000;
/** What the judge's log odds and each axis count for, and a lean towards neutral. Tuned on development data. */
const SAY = { judge: 0.8, sign: 0.27, neutrality: 0.4, bias: 0.15 };

function isSure({ polarity, confidence }: Verdict): boolean {
  return confidence >= SURE[polarity];
}

function mentionsOf(judged: JudgedDocument[]): Mention[] {
  return judged.flatMap(({ document, targets, verdicts }) =>
    targets.map((target, index) => ({ document, target, verdict: verdicts[index] })),
  );
}

async function prototypeLessons(encode: Encoder): Promise<Lesson[]> {
  const lists = { positive: positivePrototypes, negative: negativePrototypes, neutral: neutralPrototypes };
  const lessons: Lesson[] = [];
  for (const [polarity, list] of Object.entries(lists) as [Polarity, string][]) {
    for (const vector of await encode(list.trim().split("\n"))) lessons.push({ vector, polarity });
  }
  return lessons;
}

/**
 * Learns where praise, complaint and plain statement lie among an encoder's vectors, with no labels: from built-in
 * examples, and from the verdicts that the judge is surest of in these documents.
 */
export async function learnPolarityAxes(judged: JudgedDocument[], encode: Encoder): Promise<PolarityAxes> {
  const sure = mentionsOf(judged).filter(({ verdict }) => isSure(verdict));
  const stride = Math.ceil(sure.length / MOST_LESSONS);
  const teachers = sure.filter((_, index) => index % stride === 0);
  const vectors = await encodeSurroundings(teachers, encode);
  const own = teachers.map(({ verdict }, index) => ({ vector: vectors[index], polarity: verdict.polarity }));
  const groups = [await prototypeLessons(encode), own];

  const fit = (sideOf: (polarity: Polarity) => number): number[] =>
    fitDirection(
      groups.map((lessons): SidedVector[] =>
        lessons.map(({ vector, polarity }) => ({ vector, side: sideOf(polarity) })).filter(({ side }) => side !== 0),
      ),
    );
  return { sign: fit((polarity) => SIGNS[polarity]), neutrality: fit((polarity) => (polarity === "neutral" ? 1 : -1)) };
}

/** Multiplies the judge's odds of each polarity by the axes' odds. */
function weigh(verdict: Verdict, vector: Float32Array, axes: PolarityAxes): Verdict {
  if (vector.length !== axes.sign.length || vector.length !== axes.neutrality.length) {
    const message = "These polarity axes were not learned with this encoder. Learn them again with it.";
    throw Object.assign(new RangeError(message), { code: "wrong-encoder" });
  }
  const sign = SAY.sign * project(vector, axes.sign);
  const leanings = {
    positive: sign,
    negative: -sign,
    neutral: SAY.neutrality * project(vector, axes.neutrality) + SAY.bias,
  };
  const odds = (Object.entries(leanings) as [Polarity, number][]).map(([polarity, leaning]) => {
    const prior = polarity === verdict.polarity ? verdict.confidence : (1 - verdict.confidence) / 2;
    return { polarity, weight: prior ** SAY.judge * Math.exp(leaning) };
  });
  const best = odds.reduce((a, b) => (b.weight > a.weight ? b : a));
  return { polarity: best.polarity, confidence: best.weight / odds.reduce((sum, { weight }) => sum + weight, 0) };
}

/**
 * The verdicts of each document, with an encoder as more evidence wherever the judge was unsure or found no opinion.
 * Each depends only on its own document.
 */
export async function refineVerdicts(
  judged: JudgedDocument[],
  axes: PolarityAxes,
  encode: Encoder,
): Promise<Verdict[][]> {
  const open = mentionsOf(judged).filter(({ verdict }) => verdict.polarity === "neutral" || !isSure(verdict));
  const vectors = await encodeSurroundings(open, encode);
  const refined = new Map(open.map(({ verdict }, index) => [verdict, weigh(verdict, vectors[index], axes)]));
  return judged.map(({ verdicts }) => verdicts.map((verdict) => refined.get(verdict) ?? verdict));
}
