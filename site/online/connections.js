// The WebSocket to the room and the WebRTC channel to the other player. Each queues its events for the shell.
import { app } from "../page.js";

/** @typedef {import("#bindings/web").ConnectionEvent} ConnectionEvent */

/** Past this, the network is stuck and further packets would only be stale. */
const MOST_UNSENT_BYTES = 8192;
/** More than any machine has addresses. */
const MOST_CANDIDATES = 64;
/** The close code of a socket that ended without a word from the server. */
const ABNORMAL_CLOSE = 1006;

class Connection {
  /** @type {ConnectionEvent[]} */
  #events = [];

  take() {
    return this.#events.shift();
  }

  /** @param {ConnectionEvent} event */
  post(event) {
    this.#events.push(event);
    app.shell.readNetwork();
  }

  /** @type {((text: string) => void) | undefined} */
  onText;

  /**
   * Anything too large to be ours is dropped.
   * @param {WebSocket | RTCDataChannel} source
   */
  takeMessagesOf(source) {
    source.binaryType = "arraybuffer";
    source.onmessage = (/** @type {MessageEvent} */ { data }) => {
      if (typeof data === "string") this.onText?.(data);
      else if (data.byteLength <= app.shell.largestMessage) this.post({ received: data });
    };
  }
}

/** The last socket was lost, or never opened. */
let hasLostSocket = false;

export class Socket extends Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #isClosed = false;

  /** @param {string} url */
  constructor(url) {
    super();
    this.url = url;
    if (!hasLostSocket) {
      this.#connect(url);
      return;
    }
    // Firefox waits longer after each socket that fails, so a plain request first finds out when the server is back.
    fetch(new URL("../health", url.replace("ws", "http")), { mode: "no-cors", cache: "no-store" })
      .then(() => this.#isClosed || this.#connect(url))
      .catch(() => this.post({ closed: ABNORMAL_CLOSE }));
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  get unsentBytes() {
    return this.#socket?.bufferedAmount ?? 0;
  }

  /** @param {Uint8Array<ArrayBuffer> | string} bytes */
  send(bytes) {
    if (this.isOpen) this.#socket?.send(bytes);
  }

  close() {
    [this.#isClosed, this.onText] = [true, undefined];
    this.#socket?.close();
  }

  /** @param {string} url */
  #connect(url) {
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => {
      hasLostSocket = false;
      this.post("opened");
    };
    this.#socket.onclose = ({ code }) => {
      hasLostSocket ||= code === ABNORMAL_CLOSE;
      this.post({ closed: code });
    };
    this.takeMessagesOf(this.#socket);
  }
}

/** Play never waits for it, so its failures are ignored. */
export class Channel extends Connection {
  #peer;
  #channel;
  #candidates = 0;

  /**
   * Makes an offer, or answers one.
   * @param {RTCConfiguration} relays
   * @param {string} [offer]
   */
  constructor(relays, offer) {
    super();
    this.#peer = new RTCPeerConnection(relays);
    // Every packet repeats what is unanswered, so resending or ordering them would only add delay.
    this.#channel = this.#peer.createDataChannel("match", { ordered: false, maxRetransmits: 0, negotiated: true, id: 0 });
    this.takeMessagesOf(this.#channel);
    this.#peer.onicecandidate = ({ candidate }) => candidate && this.post({ candidate: JSON.stringify(candidate) });
    // The connection does what it is asked in order, so nothing here waits for the step before.
    if (offer !== undefined) attempt(() => this.#peer.setRemoteDescription({ type: "offer", sdp: offer }));
    attempt(async () => {
      const description = await (offer === undefined ? this.#peer.createOffer() : this.#peer.createAnswer());
      this.post(offer === undefined ? { offer: description.sdp ?? "" } : { answer: description.sdp ?? "" });
      await this.#peer.setLocalDescription(description);
    });
  }

  /** @param {string} sdp */
  takeAnswer(sdp) {
    attempt(() => this.#peer.setRemoteDescription({ type: "answer", sdp }));
  }

  /** @param {string} json */
  takeCandidate(json) {
    this.#candidates += 1;
    if (this.#candidates <= MOST_CANDIDATES) attempt(() => this.#peer.addIceCandidate(JSON.parse(json)));
  }

  /** @param {Uint8Array<ArrayBuffer>} packet */
  send(packet) {
    const { readyState, bufferedAmount } = this.#channel;
    if (readyState === "open" && bufferedAmount < MOST_UNSENT_BYTES) this.#channel.send(packet);
  }

  close() {
    this.#peer.close();
  }
}

/** @param {() => Promise<unknown>} step */
async function attempt(step) {
  try {
    await step();
  } catch {
    // The relay carries the match.
  }
}
