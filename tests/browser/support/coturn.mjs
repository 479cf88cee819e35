// Runs real coturn on `deploy/turnserver.conf`, on loopback alone.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./free-port.mjs";
import { afterPages } from "./teardown.mjs";

const CONFIGURATION = new URL("../../../deploy/turnserver.conf", import.meta.url);

/** Resolves to the options with which `ringside serve` uses it. */
export async function startCoturn(t, address = "127.0.0.1") {
  const [cwd, port] = [mkdtempSync(join(tmpdir(), "ringside-coturn-")), await freePort()];
  writeFileSync(join(cwd, "turnserver.conf"), readFileSync(CONFIGURATION, "utf8").replace("3478", port));
  writeFileSync(join(cwd, "secret.txt"), "THE-SECRET\n");
  const onLoopback = [`--listening-ip=${address}`, `--relay-ip=${address}`, "--allow-loopback-peers"];
  const ownFiles = ["-c", join(cwd, "turnserver.conf"), "--log-file=stdout", "--pidfile=pid", "--db=turndb"];
  const coturn = spawn(process.env.TURNSERVER ?? "turnserver", [...ownFiles, ...onLoopback], { cwd, stdio: "ignore" });
  await once(coturn, "spawn").catch(() => assert.fail("coturn was not found. Run `cargo xtask test`, or set TURNSERVER"));
  afterPages(t, () => {
    coturn.kill("SIGKILL");
    rmSync(cwd, { recursive: true });
  });
  for (let probe; !(await once((probe = connect(port, address)), "connect").then(() => probe.destroy(), () => {})); await sleep(50)) {
    assert.equal(coturn.exitCode, null, "coturn did not start");
  }
  return ["--ice", `turn:${address}:${port}`, "--turn-secret-file", join(cwd, "secret.txt")];
}
