// The type checker guards the boundary between Rust and JavaScript. These tests rename things in a copy of each side.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test, { after } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
// Inside the project, so that it finds `node_modules`.
const copy = mkdtempSync(join(root, "target/boundary-"));
after(() => rmSync(copy, { recursive: true }));
for (const path of ["site", "target/bindings", "package.json", "tsconfig.json"]) cpSync(join(root, path), join(copy, path), { recursive: true });

function errorsAfter(file, old, renamed, ...options) {
  const source = readFileSync(join(copy, file), "utf8");
  assert.ok(source.includes(old), `${file} no longer has ${old}`);
  writeFileSync(join(copy, file), source.replace(old, renamed));
  const { stdout } = spawnSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...options], { cwd: copy, encoding: "utf8" });
  writeFileSync(join(copy, file), source);
  return stdout.split("\n").filter((line) => /^(site|target)\//.test(line)).join("\n");
}

const FROM_RUST = "target/bindings/web.d.ts";

test("every type in the declarations from Rust is known", () => {
  assert.equal(errorsAfter(FROM_RUST, "", "", "--skipLibCheck", "false"), "");
});

for (const [what, file, name] of [
  ["a field in Rust", FROM_RUST, "isLoading"],
  ["a call from Rust", FROM_RUST, "openDialog"],
  ["a field in JavaScript", "site/main-event.js", "isLoading"],
  ["a call from JavaScript", "site/events/keys.js", "keyUp"],
]) {
  test(`renaming ${what} fails the type check`, () => assert.match(errorsAfter(file, name, "renamed"), new RegExp(`${name}|renamed`)));
}
