import type { PlotOptions } from "@observablehq/plot";

/** What a suite is given to run with. */
export interface Context {
  /** The path of a file in the `--data` folder, such as `gold/hotels.jsonl`. Throws if it is not there. */
  data(path: string): string;
  /** The user's own review file, from `--file`. */
  file?: string;
  /** Fewer repetitions and smaller inputs, for a check and not for publishing. */
  quick: boolean;
  /** Measure with this sentence encoder too: a name, a folder, or true for the default one. */
  encoder?: string | true;
  /** Says what is running now, on standard error. */
  log(message: string): void;
}

/** One table of results, with the method that gave it. */
export interface Section {
  title: string;
  method?: string;
  /** The first row's keys are the columns. Fractions are printed to `digits` decimals. */
  rows: Record<string, string | number | undefined>[];
  /** Default 1. */
  digits?: number;
  plot?: PlotOptions;
  /** Figures that fell under their floor. Any makes the run exit with 1. */
  failures?: string[];
}

/** A benchmark. Each file in `suites/` exports one as `suite`, and the file's name is the suite's. */
export interface Suite {
  about: string;
  run(context: Context): Promise<Section[]>;
}
