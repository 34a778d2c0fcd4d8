/** The time spent on a game. */
export class Clock {
  /** @type {number | null} When it last started. */
  #since = null;
  #banked;

  /** @type {boolean} Whether the player has paused it. */
  paused;

  constructor(ms = 0, paused = false) {
    this.#banked = ms;
    this.paused = paused;
  }

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  get running() {
    return this.#since !== null;
  }

  set running(running) {
    if (running === this.running) return;
    this.#banked = this.ms;
    this.#since = running ? performance.now() : null;
  }
}
