/** What some work in this process took, and what it gave. */
export interface Timed<Result> {
  seconds: number;
  /** Processor time, over all threads. */
  cpuSeconds: number;
  result: Result;
}

/** Runs `work` once, and times it. */
export async function timed<Result>(work: () => Result): Promise<Timed<Awaited<Result>>> {
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpuStart);
  return { seconds: (performance.now() - start) / 1e3, cpuSeconds: (user + system) / 1e6, result };
}
