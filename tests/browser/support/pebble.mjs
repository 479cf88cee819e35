// Runs Pebble, Let's Encrypt's authority for tests, on loopback alone.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./free-port.mjs";

/** An authority that is not yet running, which checks `localhost` at `tlsPort` and gives certificates that last `seconds`. */
export async function preparePebble(t, tlsPort, seconds) {
  const [cwd, port, management] = [mkdtempSync(join(tmpdir(), "ringside-pebble-")), await freePort(), await freePort()];
  const extensions = ["-addext", "subjectAltName=DNS:localhost", "-addext", "basicConstraints=CA:false"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost", "-keyout", "key.pem", "-out", "own.pem", ...extensions], { cwd, stdio: "ignore" });
  const pebble = { listenAddress: `127.0.0.1:${port}`, managementListenAddress: `127.0.0.1:${management}`, certificate: "own.pem", privateKey: "key.pem", httpPort: tlsPort, tlsPort, certificateValidityPeriod: seconds };
  writeFileSync(join(cwd, "pebble.json"), JSON.stringify({ pebble }));
  let running;
  t.after(() => (running?.kill(), rmSync(cwd, { recursive: true })));

  /** Resolves to the root of the certificates that it gives, which is new at each start. */
  async function start() {
    running = spawn(process.env.PEBBLE ?? "pebble", ["-config", "pebble.json"], { cwd, stdio: "ignore", env: { ...process.env, PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0" } });
    await once(running, "spawn");
    for (; running.exitCode === null; await sleep(50)) {
      const request = get(`https://localhost:${management}/roots/0`, { ca: readFileSync(join(cwd, "own.pem")), family: 4 });
      const root = await once(request, "response").then(([response]) => text(response), () => "");
      if (root) return root;
    }
    throw new Error("Pebble did not start");
  }
  return { directory: `https://localhost:${port}/dir`, ownCertificate: join(cwd, "own.pem"), start, stop: () => (running.kill(), once(running, "exit")) };
}
