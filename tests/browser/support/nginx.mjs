// Runs real nginx on `deploy/nginx.conf`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./free-port.mjs";
import { afterPages } from "./teardown.mjs";

const CONFIGURATION = new URL("../../../deploy/nginx.conf", import.meta.url);
const TEMPORARY_FOLDERS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** Puts nginx before the two servers at `urls` for the test `t`, and resolves to its own address. What it logs goes into `log`. */
export async function startNginx(t, urls, { log = [], moreChanges = {} } = {}) {
  const [folder, address] = [await mkdtemp(join(tmpdir(), "ringside-nginx-")), `127.0.0.1:${await freePort()}`];
  const changes = {
    "127.0.0.1:8080": address,
    "127.0.0.1:8421": new URL(urls[0]).host,
    "127.0.0.1:8422": new URL(urls[1]).host,
    // Keeps it out of the system's own folders, which only root may write to.
    "http {": `http { ${TEMPORARY_FOLDERS.map((name) => `${name}_temp_path ${name};`).join(" ")}`,
    ...moreChanges,
  };
  let text = await readFile(CONFIGURATION, "utf8");
  for (const [from, to] of Object.entries(changes)) {
    assert.ok(text.includes(from), `nginx.conf no longer holds ${from}`);
    text = text.replaceAll(from, to);
  }
  await writeFile(join(folder, "nginx.conf"), text);

  const inForeground = "daemon off; master_process off; pid nginx.pid; error_log stderr;";
  const nginx = spawn(process.env.NGINX ?? "nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr", "-g", inForeground], {
    stdio: ["ignore", "inherit", "pipe"],
    env: { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` },
  });
  await once(nginx, "spawn").catch(() => assert.fail("nginx was not found. Run `cargo xtask test`, or set NGINX"));
  nginx.stderr.on("data", (text) => log.push(text));
  const exited = once(nginx, "exit");
  afterPages(t, async () => {
    nginx.kill();
    await exited;
    await rm(folder, { recursive: true });
  });

  const url = `http://${address}/`;
  while (!(await fetch(`${url}health`).catch(() => {}))) {
    assert.equal(nginx.exitCode, null, `nginx did not start: ${log}`);
    await sleep(50);
  }
  return url;
}
