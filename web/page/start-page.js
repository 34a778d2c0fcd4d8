// What each page does first: it loads its words, and gets its host ready.

import { button } from "./dom.js";
import { prepare } from "./host.js";
import { language, loadWords, messageOf, sayAll } from "./words.js";

/** @type {(main: () => Promise<void>, fail: (message: string) => void) => Promise<void>} */
export async function startPage(main, fail) {
  button("retry").onclick = () => location.reload();
  try {
    await loadWords();
  } catch {
    // There are no other words to say it in.
    button("retry").textContent = "Try again";
    return fail("The game could not be loaded.");
  }
  sayAll();
  await prepare(language);
  return main().catch((error) => fail(messageOf(error)));
}
