// The page's own types. Those that it shares with the library are in wire.d.ts.

/** @import * as wire from "./wire.js" */

/**
 * @typedef {{ name: string, bytes: Blob }} NamedFile
 * @typedef {wire.BuildProgress & { isLoading?: boolean }} Progress
 * @typedef {wire.Shelved & { id: string, card: Blob | null }} KeptBook
 * @typedef {wire.PathPart[]} Path
 * @typedef {Partial<wire.Problem> & { cause: string, isUnanswered?: boolean, others?: Problem[] }} Problem
 *   The page has failures of its own too, such as a request that the engine never answered.
 *   `others` came with it, as when several files are refused.
 */

/**
 * A part of the form. `show` gives it its value in the seed file.
 * @typedef {{ node: HTMLElement, show: (value: any) => void }} Part
 *
 * @typedef {object} Spot Where a part stands in the seed file, and what it can do there.
 * @property {Path} path
 * @property {number} keep How many steps of the path stay when all below them is emptied.
 * @property {boolean} inEdition
 * @property {import("./editor.js").Editor} editor
 * @property {wire.Catalog} catalog
 * @property {KeptBook[]} books The author's other books.
 * @property {(files: File[], path: Path) => void} take Adds files to the book.
 */

export {};
