import { randomUUID } from "node:crypto";
import {
  constants as access,
  accessSync,
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { constants } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, UsageError } from "../errors.js";

/** A file that appears under its name only once it is complete. */
export interface WholeFile {
  write(text: string): void;
  commit(): void;
}

/** Characters gathered before each write, so that a row at a time costs few system calls. */
const chunkLength = 1 << 16;
const drafts = new Set<string>();
let watching = false;

/** Removes unfinished files however the process ends. Set up late, because a listener makes Ctrl-C wait its turn. */
function removeDraftsOnExit(): void {
  if (watching) return;
  watching = true;
  process.on("exit", () => {
    for (const draft of drafts) rmSync(draft, { force: true });
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** Whether any file is started and not yet committed. */
export function hasDrafts(): boolean {
  return drafts.size > 0;
}

const cannotWrite = (path: string, reason: string, cause?: unknown): InputError =>
  new InputError("cannot-write", `Cannot write ${path}: ${reason}. Choose another place for it.`, { cause });

function attempt<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === "ENOENT" ? "its folder does not exist" : message.replace(/^\w+: |, .*$/g, "");
    throw cannotWrite(path, reason, cause);
  }
}

/** Stops a run whose output could not be written, and changes nothing. With `makesFolder`, that need not exist yet. */
export function checkWritable(path: string, { makesFolder = false } = {}): void {
  if (path === "") throw new UsageError("empty-path", "An output's name is empty. Give it one.");
  const existing = attempt(path, () => statSync(path, { throwIfNoEntry: false }));
  if (existing?.isDirectory() || path.endsWith("/")) throw cannotWrite(path, "it is a folder");
  if (existing) attempt(path, () => accessSync(path, access.W_OK));
  if (existing && !existing.isFile()) return;
  let folder = dirname(existing ? realpathSync(path) : resolve(path));
  while (makesFolder && !existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!attempt(path, () => statSync(folder)).isDirectory()) throw cannotWrite(path, `${folder} is not a folder`);
  attempt(path, () => accessSync(folder, access.W_OK));
}

/** Starts a file that is written whole or not at all: an older one stays until `commit`. */
export function createWholeFile(path: string): WholeFile {
  const existing = attempt(path, () => statSync(path, { throwIfNoEntry: false }));
  // A device or a pipe, such as /dev/stdout, is written to and never replaced.
  const direct = existing !== undefined && !existing.isFile();
  const target = existing?.isFile() ? realpathSync(path) : path;
  const draft = direct ? path : join(dirname(target), `.${basename(target).slice(0, 40)}.${randomUUID()}.tmp`);
  if (!direct) {
    removeDraftsOnExit();
    drafts.add(draft);
  }
  const descriptor = attempt(path, () => openSync(draft, "w", existing?.mode));
  let pending = "";

  function flush(): void {
    attempt(path, () => writeFileSync(descriptor, pending));
    pending = "";
  }

  return {
    write(text) {
      pending += text;
      if (pending.length >= chunkLength) flush();
    },
    commit() {
      flush();
      closeSync(descriptor);
      if (!direct) attempt(path, () => renameSync(draft, target));
      drafts.delete(draft);
    },
  };
}

/** The same for every path to one file, through links too. */
function identity(path: string): string {
  try {
    const { dev, ino } = path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return resolve(path);
  }
}

/** Stops a run that would write over one of its inputs ("-" is standard input), or write two outputs to one file. */
export function refuseOverwrite(outputs: string[], inputs: string[]): void {
  const uses = new Map(inputs.map((path) => [identity(path), "an input of this run"]));
  for (const path of outputs) {
    const key = identity(resolve(path));
    const use = uses.get(key);
    if (use) throw new UsageError("overwrite", `Will not write over ${path}: it is ${use}. Choose another name.`);
    uses.set(key, "already another output of this run");
  }
}
