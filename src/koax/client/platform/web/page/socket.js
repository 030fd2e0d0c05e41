// A WebSocket that is polled, for socket.py.

const OPEN_MILLISECONDS = 8000;

export class GameSocket {
  /** Why it has ended, or "". */
  failure = "";
  #socket;
  #inbox = [];
  #outbox = [];

  constructor(url) {
    try {
      this.#socket = new WebSocket(url);
    } catch (error) {
      this.failure = error.message; // Such as ws:// from an https page.
      return;
    }
    setTimeout(() => {
      if (this.#socket.readyState !== WebSocket.CONNECTING) return;
      this.failure = "timed out";
      this.close();
    }, OPEN_MILLISECONDS);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#outbox.splice(0).forEach((each) => this.#socket.send(each));
    this.#socket.onmessage = ({ data }) => {
      this.#inbox.push(typeof data === "string" ? new TextEncoder().encode(data) : data);
    };
    this.#socket.onclose = ({ reason, code }) => (this.failure ||= reason || `WebSocket ${code}`);
  }

  /** Takes Python's bytes, which are only lent for the length of the call. */
  send(bytes) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes.toJs());
    else if (!this.failure) this.#outbox.push(bytes.toJs());
  }

  receive() {
    return this.#inbox.splice(0);
  }

  close() {
    this.#socket?.close();
  }
}
