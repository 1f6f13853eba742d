/** One hash of the page and of all that it is built from, which shows whether it is stale. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const PAGE = join(ROOT, "docs/index.html");
/** What stands in the page in place of its fingerprint while that is taken. */
export const BLANK = "@FINGERPRINT@";

const SOURCES = [
  "Cargo.toml",
  "Cargo.lock",
  "scripts/page.sh",
  "crates",
  ":!crates/mansion-cli",
  ":!crates/*/tests/*",
  ":!crates/*/tests.rs",
  ":!crates/*/benches/*",
  ":!crates/*/examples/*",
  ":!crates/mansion-web/page/test",
  ":!crates/mansion-web/page/tools/benchmark.ts",
  ":!crates/mansion-web/page/tools/picture.ts",
];

export function fingerprint(page: string): string {
  const options = ["-z", "--cached", "--others", "--exclude-standard"];
  const listed = execFileSync("git", ["ls-files", ...options, "--", ...SOURCES], { cwd: ROOT });
  const hash = createHash("sha256").update(page);
  for (const path of listed.toString().split("\0").filter(Boolean).sort()) {
    const file = join(ROOT, path);
    if (existsSync(file)) hash.update(`\0${path}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}
