// A TCP proxy on loopback, standing for one visitor's connection to a server.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterPages } from "./teardown.mjs";

/** Leads to the server at `url` for the test `t`. Every byte takes `delay` milliseconds, each way. */
export async function layCable(t, url, delay = 0) {
  const sockets = new Set();
  let isCut = false;

  function carry(from, to) {
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => setTimeout(() => to.write(bytes), delay));
    from.on("close", () => sockets.delete(from) && setTimeout(() => to.end(), delay));
    from.on("error", () => {});
  }

  const proxy = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    carry(near, far);
    carry(far, near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  afterPages(t, () => {
    cut();
    proxy.close();
  });
  return { url: `http://127.0.0.1:${proxy.address().port}/`, cut, mend: () => (isCut = false) };
}
