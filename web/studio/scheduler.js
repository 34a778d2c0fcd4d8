// Running the editor's work one job at a time, in the order in which it was asked for.

/** @typedef {() => Promise<void>} Job */

export class Scheduler {
  /** @type {Job[]} */
  #jobs = [];
  /** @type {Promise<void> | null} */
  #running = null;
  #onJob = () => {};
  #hooks;

  /**
   * @param {object} hooks
   * @param {Job} hooks.afterLast Runs whenever a job ends and no other is waiting.
   * @param {(error: unknown) => void} hooks.onError
   * @param {() => void} hooks.onChange Called when it starts or stops being busy.
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  get isBusy() {
    return this.#running !== null;
  }
  get hasWaiting() {
    return this.#jobs.length > 0;
  }

  /** Resolves once there is nothing left to do. */
  add(/** @type {Job} */ job) {
    this.#jobs.push(job);
    this.#onJob();
    const running = (this.#running ??= Promise.resolve().then(() => this.#run()));
    this.#hooks.onChange();
    return running;
  }

  /** Waits for this long, or until a job is added. */
  async rest(/** @type {number} */ milliseconds) {
    if (this.hasWaiting) return;
    await new Promise((resolve) => {
      this.#onJob = () => resolve(null);
      setTimeout(resolve, milliseconds);
    });
  }

  async #run() {
    const { afterLast, onError, onChange } = this.#hooks;
    for (let job; (job = this.#jobs.shift());) {
      await job().catch(onError);
      if (!this.hasWaiting) await afterLast().catch(onError);
    }
    this.#running = null;
    onChange();
  }
}
