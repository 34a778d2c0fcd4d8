// A delay that can be awaited, or raced against other work.

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
