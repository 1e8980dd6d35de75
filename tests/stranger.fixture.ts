import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const libraries = ["nlp-core", "implicit-features", "taxonomy", "quality", "selection"];
export const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

// What the package manager that runs these tests put in the environment would not be in a stranger's.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|NODE_PATH$|INIT_CWD$)/.test(name)),
);

/** Runs a shell command in a folder and gives its output. It rejects if the command fails. */
export async function sh(cwd, command, extraEnv = {}) {
  const path = `${join(cwd, "node_modules/.bin")}:${env.PATH}`;
  const options = { cwd, env: { ...env, PATH: path, ...extraEnv }, maxBuffer: 2 ** 28 };
  const { stdout } = await promisify(execFile)("bash", ["-eo", "pipefail", "-c", command], options).catch((error) => {
    throw new Error(`${command}\n${error.stdout}\n${error.stderr}`);
  });
  return stdout;
}

/** Packs a workspace package as the docs say, and gives its tarball's path. */
export async function pack(folder, destination) {
  const tarball = join(destination, `${folder.replace("/", "-")}.tgz`);
  await sh(join(root, folder), `npx -y ${manifestOf(".").packageManager} pack --out "${tarball}"`);
  return tarball;
}

/** A new project outside the checkout with these packages installed, on a machine that has no compiler. */
export async function newProject(folder, ...packages) {
  mkdirSync(join(folder, "no-compiler"), { recursive: true });
  for (const tool of ["make", "gcc", "cc"])
    writeFileSync(join(folder, "no-compiler", tool), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const specs = packages.map((spec) => `"${spec}"`).join(" ");
  await sh(folder, `PATH="$PWD/no-compiler:$PATH" npm install --no-audit --no-fund --prefer-offline ${specs}`);
  return folder;
}

/** The dependencies that a package declares and that no file of its build names. */
export function unusedDependencies(folder, dist) {
  const files = readdirSync(dist, { recursive: true }).filter((file) => file.endsWith(".js"));
  const code = files.map((file) => readFileSync(join(dist, file), "utf8")).join("");
  return Object.keys(manifestOf(folder).dependencies ?? {}).filter((name) => !new RegExp(`"${name}["/]`).test(code));
}
