// The WebSocket. It comes back by itself after a drop, but not after the game has said goodbye.

const GOODBYE = 1000;
const LONGEST_WAIT_MS = 10_000;
const LINES_HELD = 20;

export class Link {
  #socket;
  #retry;
  #failures = 0;
  #held = [];
  #onEvents;
  #onState;

  constructor(onEvents, onState) {
    this.#onEvents = onEvents;
    this.#onState = onState;
    addEventListener("online", () => this.#failures && this.open());
  }

  open() {
    if (this.#socket?.readyState <= WebSocket.OPEN) return;
    clearTimeout(this.#retry);
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    socket.onopen = () => {
      this.#failures = 0;
      this.#onState("open");
      const ticket = storage()?.ticket ?? "";
      for (const frame of [ticket, ...this.#held.splice(0)]) socket.send(frame);
    };
    socket.onmessage = ({ data }) => this.#onEvents(JSON.parse(data));
    socket.onclose = ({ code }) => socket === this.#socket && this.#closed(code);
    this.#socket = socket;
  }

  // Returns whether the line was taken. Only a first line may wait for the link: after a drop,
  // it could arrive at a different question from the one that it answers.
  send(line, mayWait) {
    if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send(line);
      return true;
    }
    this.open();
    return mayWait && this.#held.length < LINES_HELD && Boolean(this.#held.push(line));
  }

  keep(ticket) {
    storage()?.setItem("ticket", ticket);
  }

  #closed(code) {
    this.#held = [];
    if (code === GOODBYE) {
      storage()?.removeItem("ticket");
      this.#onState("ended");
    } else {
      const wait = Math.min(LONGEST_WAIT_MS, 500 * 2 ** this.#failures++);
      this.#retry = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
      this.#onState("lost");
    }
  }
}

// A browser that blocks cookies throws at the mere mention of storage.
function storage() {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}
