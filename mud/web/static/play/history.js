// Earlier commands, for the arrow keys. They are kept in memory only.

const KEPT = 200;

export class History {
  #lines = [];
  #place = 0;
  #draft = "";

  add(line) {
    if (line !== this.#lines.at(-1)) this.#lines.push(line);
    this.#lines = this.#lines.slice(-KEPT);
    this.#place = this.#lines.length;
  }

  clear() {
    this.#lines = [];
    this.#place = 0;
  }

  // What was being typed waits below the newest line.
  step(direction, typed) {
    if (this.#place === this.#lines.length) this.#draft = typed;
    this.#place = Math.max(0, Math.min(this.#lines.length, this.#place + direction));
    return this.#lines[this.#place] ?? this.#draft;
  }
}
