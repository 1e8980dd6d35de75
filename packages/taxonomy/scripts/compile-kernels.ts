// Compiles assembly/ and inlines the result, so that no bundler or browser has a .wasm file to find.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const flags = [
  "-O3 --noAssert --enable simd --runtime stub --importMemory --noExportMemory --outFile kernels.wasm",
  // This warns of exported functions that take vectors, but none of those is exported to JavaScript.
  "--disableWarning 112",
].join(" ");

const { error } = await asc.main(["assembly/index.ts", ...flags.split(" ")], {
  stderr: process.stderr,
  writeFile(_name, binary) {
    mkdirSync("src/generated", { recursive: true });
    const base64 = Buffer.from(binary).toString("base64");
    writeFileSync("src/generated/kernels.ts", `export const kernelsBase64: string = "${base64}";\n`);
  },
});
if (error) throw error;
