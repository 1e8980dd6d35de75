// Builds the workspace when npm installs it from a git URL. pnpm's own install needs nothing here.
import { execSync } from "node:child_process";

if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  // pnpm replaces the node_modules that npm has just made, and there is nobody to ask first.
  execSync("npm run --silent setup", { stdio: "inherit", env: { ...process.env, CI: "true" } });
}
