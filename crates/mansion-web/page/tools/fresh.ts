/** Fails unless the committed page was built from the sources as they stand. */

import { readFileSync } from "node:fs";
import { BLANK, PAGE, fingerprint } from "./fingerprint.ts";

const page = readFileSync(PAGE, "utf8");
const stamped = /name="fingerprint" content="(\w+)"/.exec(page)?.[1];
if (!stamped || fingerprint(page.replace(stamped, BLANK)) !== stamped) {
  console.error("docs/index.html is stale: run scripts/page.sh, and commit the result");
  process.exit(1);
}
