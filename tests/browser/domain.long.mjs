// `ringside serve --domain`, against a real authority on loopback.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "node:tls";
import { freePort } from "./support/free-port.mjs";
import { assertPlaying, meet, startRound } from "./support/online.mjs";
import { preparePebble } from "./support/pebble.mjs";
import { RINGSIDE } from "./support/ringside-server.mjs";

test("it gets its certificate, renews it under a match, and outlasts the authority and a restart", { timeout: 180_000 }, async (t) => {
  const [data, port, plain] = [mkdtempSync(join(tmpdir(), "ringside-")), await freePort(), await freePort()];
  const pebble = await preparePebble(t, port, 45);
  const options = ["--domain", "LocalHost.", "--addr", `127.0.0.1:${port}`, "--redirect-addr", `127.0.0.1:${plain}`, "--authority", pebble.directory, "--data", data];
  let [server, log] = [undefined, ""];
  function start() {
    server = spawn(RINGSIDE, ["serve", ...options], { env: { ...process.env, SSL_CERT_FILE: pebble.ownCertificate } });
    server.stderr.on("data", (chunk) => (log += chunk));
  }
  t.after(() => (server.kill("SIGKILL"), rmSync(data, { recursive: true })));
  async function logs(words) {
    while (!log.includes(words)) await sleep(50).then(() => assert.equal(server.exitCode, null, log));
    log = "";
  }
  /** Of the certificate, which must be good for the name. */
  async function serial(ca) {
    const socket = connect({ host: "127.0.0.1", port, servername: "localhost", ca });
    await once(socket, "secureConnect");
    const { serialNumber } = socket.getPeerCertificate();
    socket.destroy();
    return serialNumber;
  }

  start();
  await logs("will try again");
  const root = await pebble.start();
  await logs("has a new certificate");
  const first = await serial(root);
  const moved = await fetch(`http://127.0.0.1:${plain}//other.example/?game=main-event`, { redirect: "manual" });
  assert.deepEqual([moved.status, moved.headers.get("location")], [308, `https://localhost:${port}/other.example/?game=main-event`]);

  const { p1, p2 } = await meet(t, `https://127.0.0.1:${port}/`, { agree: false, context: { ignoreHTTPSErrors: true }, allowedErrors: [/SSL certificate error/, /WebSocket connection/, /Failed to load resource/] });
  const preview = await p1.page.evaluate(async () => (await fetch("f/1")).text());
  assert.ok(preview.includes(`"https://127.0.0.1:${port}/api/fighters/1/portrait"`), preview);
  await startRound(p1, p2);
  await logs("has a new certificate");
  const second = await serial(root);
  assert.notEqual(second, first);
  await assertPlaying(p1, p2);

  await pebble.stop();
  server.kill();
  await once(server, "exit");
  start();
  await logs("uses the certificate that it kept");
  await logs("will try again");
  assert.equal(await serial(root), second);
  assert.equal(statSync(join(data, "certificates")).mode & 0o77, 0);
  assert.match(readdirSync(join(data, "backups"))[0], /^daily-\d{4}-\d\d-\d\d\.sqlite$/);
});

test("an address in place of a name is refused", () => {
  for (const name of ["https://localhost", "localhost:443", "127.0.0.1"]) {
    assert.match(spawnSync(RINGSIDE, ["serve", "--domain", name, "--authority", "https://localhost:1/"], { encoding: "utf8" }).stderr, /expected a name alone/);
  }
});
