// What the author has typed and the host has not stored yet. It is written to `localStorage` at
// each keystroke, so it outlasts a reload, a closed tab, a busy engine and a stopped server.

/** @import { Edit } from "./wire.js" */

/**
 * The form's edits, or the seed file's whole `text` as typed `over` another. An input with neither
 * marks the end of one edit, as when a field is left.
 * @typedef {{ edits?: Edit[], over?: string, text?: string }} Input
 *
 * @typedef {object} Entry
 * @property {string | null} stored The seed file that the host had.
 * @property {string | null} sent One that was on its way there, and may have arrived.
 * @property {string} seed The seed file before `inputs`.
 * @property {Input[]} inputs
 */

export const isChange = (/** @type {Input} */ { edits, text }) =>
  Boolean(edits) || text !== undefined;

/** Where one keystroke after another goes: the field's path, if the input only sets a field. */
const fieldOf = (/** @type {Input} */ { edits }) =>
  edits?.length === 1 && edits[0].edit === "set" ? JSON.stringify(edits[0].path) : null;

/** A tab holds this lock while it is open. A restarted server has another path, so it sees none. */
const lockName = (/** @type {string} */ key) => `${location.pathname} ${key}`;

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export class Journal {
  /** @type {Input[]} Those that the engine has yet to apply. It may be at work on the first. */
  inputs = [];
  /** The book's entries when this tab opened. A tab that reloads later finds its own again. */
  #earlier;
  #key;
  #written = "";

  /** @param {string} book Its name, which is the same in every tab. */
  constructor(book) {
    const prefix = `kakuro-studio ${JSON.stringify(book)} `;
    this.#earlier = storedKeys().filter((key) => key.startsWith(prefix));
    this.#key = prefix + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    navigator.locks?.request(lockName(this.#key), () => new Promise(() => {})).catch(() => {});
  }

  get hasChanges() {
    return this.inputs.some(isChange);
  }

  /** Adds an input, or joins it to the last if it takes that one's place. Gives what now holds it. */
  add(/** @type {Input} */ input) {
    const last = this.inputs.slice(1).at(-1);
    if (last && fieldOf(input) && fieldOf(input) === fieldOf(last)) last.edits = input.edits;
    else if (last && input.text !== undefined && input.over === last.text) last.text = input.text;
    else this.inputs.push(input);
    return this.inputs[this.inputs.length - 1];
  }

  /** @param {Omit<Entry, "inputs"> | null} state Null once the host has everything. */
  write(state) {
    const text = state ? JSON.stringify({ ...state, inputs: this.inputs }) : "";
    if (text === this.#written) return;
    try {
      if (text) localStorage.setItem(this.#key, text);
      else localStorage.removeItem(this.#key);
      this.#written = text;
    } catch {
      // The browser keeps nothing. The page still warns before it is left with unsaved work.
    }
  }

  /** A new book may have the name of a deleted one, and must not take over its typing. */
  forgetEarlier() {
    for (const key of this.#earlier) localStorage.removeItem(key);
  }

  /**
   * Finds what a tab that is now closed or reloaded left unsaved. `forget` removes it.
   * @returns {Promise<{ entry: Entry, forget: () => void } | null>}
   */
  async findLeftover() {
    try {
      const keys = storedKeys().filter((key) => this.#earlier.includes(key));
      if (keys.length === 0) return null;
      const held = (await navigator.locks?.query())?.held?.map(({ name }) => name) ?? [];
      const key = keys.find((key) => !held.includes(lockName(key)));
      const entry = key && JSON.parse(localStorage.getItem(key) ?? "null");
      return entry ? { entry, forget: () => localStorage.removeItem(key) } : null;
    } catch {
      return null;
    }
  }
}
