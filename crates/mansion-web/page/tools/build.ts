/** Joins the engine, the scripts and the style sheet into one file. `scripts/page.sh` runs it. */

import { buildSync, type BuildOptions } from "esbuild";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { BLANK, PAGE, fingerprint } from "./fingerprint.ts";

const MOST_BYTES = 2_500_000;
const BROWSERS = ["chrome111", "firefox113", "safari16.4"];

/** The folders of the libraries that have been bundled. */
const libraries = new Set<string>();

function bundle(entry: string, options: BuildOptions = {}): string {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: BROWSERS,
    legalComments: "none",
    ...options,
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const library = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (library) libraries.add(library);
  }
  return outputFiles.map((file) => file.text).join("");
}

/** Each licence once, under the libraries that have it. */
function licences(): string {
  const owners = new Map<string, string[]>();
  for (const library of [...libraries].sort()) {
    const file = readdirSync(library).find((name) => /^licen[cs]e/i.test(name));
    const text = readFileSync(`${library}/${file}`, "utf8").replaceAll("\r", "").trim();
    owners.set(text, [...(owners.get(text) ?? []), library.replace("node_modules/", "")]);
  }
  return [...owners].map(([text, names]) => `${names.join(", ")}:\n\n${text}`).join("\n\n\n");
}

const worker = bundle("src/worker/main.ts");
const script = bundle("src/main.tsx", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
const engine = readFileSync("generated/engine_bg.wasm.zst");
const parts: Record<string, string> = {
  STYLE: `<style>${bundle("src/style/main.css")}</style>`,
  SCRIPT: `<script>${script}</script>`,
  ENGINE: `<script id="engine" type="text/plain">${engine.toString("base64")}</script>`,
  LICENCES: `<script id="licences" type="text/plain">\n${licences()}\n</script>`,
};
const template = readFileSync("src/index.html", "utf8");
const page = template.replace(/<!--@(\w+)@-->/g, (_, name: string) => parts[name] ?? "");

const stamped = Buffer.from(page.replace(BLANK, fingerprint(page)));
console.log(`docs/index.html has ${stamped.length.toLocaleString("en")} bytes`);
if (stamped.length > MOST_BYTES) throw new Error(`the limit is ${MOST_BYTES}`);
writeFileSync(`${PAGE}.new`, stamped);
renameSync(`${PAGE}.new`, PAGE);
