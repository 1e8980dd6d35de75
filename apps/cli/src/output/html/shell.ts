import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { script, style } from "../../generated/report-app.js";
import { type Contents, type ProductPage, partId } from "./contents.js";

function allow(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

/** Only the report's own script and styles may run, and nothing may be fetched. */
const policy = [
  "default-src 'none'",
  `script-src ${allow(script)}`,
  `style-src ${allow(style)}`,
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** The page up to its data. The empty icon keeps a browser from asking a server for one. */
export const opening = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="reviewsift">
<title>What customers say</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><p class="notice">This report needs JavaScript. Save the file and open it in a web browser.</p></noscript>
<div id="report"></div>
`;

/** The page after its data. */
export const closing = `<script>${script}</script>\n</body>\n</html>\n`;

/** Packs data into an inert element. As base64, no character of a review or a name ever meets the HTML parser. */
export function packPart(part: "contents" | number, data: Contents | ProductPage): string {
  return `<script type="text/plain" id="${partId(part)}">${gzipSync(JSON.stringify(data)).toString("base64")}</script>\n`;
}
