// Where in a book a file can go, by what it holds.

/** @import { Editor } from "./editor.js" */
/** @import { Path } from "./types.js" */
/** @import { Content } from "./wire.js" */
/** @typedef {{ label: string, path: Path | null }} Place Without a path, it opens as a book. */

/** The least height for its width of a picture that is surely meant for a front cover. */
const UPRIGHT = 1.2;
/** A picture that is wider than this may be a back, a spine and a front. */
const WRAP = 1.15;

/**
 * The likeliest place first. If there is more than one, the author is asked.
 * @type {(content: Content, editor: Editor) => Place[]}
 */
export function placesFor(content, { values, problem, shown }) {
  const { cover, fonts, sections = [], after = [] } = values;
  const logo = { label: "The publisher’s logo", path: ["logo"] };
  const section = ["sections", sections.length, "from"];
  const book = { label: "Add it to your list of books, and go there", path: null };
  switch (content.kind) {
    case "picture": {
      const art = { label: "Art for the front cover", path: ["cover", "art"] };
      const wrap = { label: "A finished cover: back, spine and front", path: ["cover", "wrap"] };
      const isBare = shown?.preview.hasCover && !cover?.art && !cover?.wrap;
      if (isBare && content.height >= UPRIGHT * content.width) return [art];
      return [
        ...(content.width > WRAP * content.height ? [wrap, art] : [art]),
        { label: "Art for the back cover", path: ["cover", "back_art"] },
        logo,
        { label: "A page at the back of the book", path: ["after", after.length, "picture"] },
      ];
    }
    case "drawing":
      return [logo];
    case "font": {
      // The book is waiting for this, as one in Japanese does.
      if (problem?.key?.endsWith("fonts.text"))
        return [{ label: "", path: problem.key.split(".") }];
      const places = [
        { label: "The font of the headings", path: ["fonts", "headings"] },
        { label: "The font of the text", path: ["fonts", "text"] },
      ];
      const { relatives } = content;
      const own = places.filter(({ path }) =>
        relatives.some((it) => fonts?.[path[1]]?.includes(it)),
      );
      return own.length ? own : fonts?.headings?.length ? places : [places[0]];
    }
    case "puzzles":
      return [{ label: "A new section", path: section }];
    case "lock": {
      const puzzles = content.count === 1 ? "puzzle" : `${content.count} puzzles`;
      return [
        { label: `Keep its ${puzzles} out of this book`, path: ["avoid"] },
        { label: `Print its ${puzzles} again, as a new section`, path: section },
      ];
    }
    case "words":
      return [{ label: "A page at the back", path: ["after", after.length, "file"] }];
    case "wording":
      return [{ label: "The book’s wording", path: ["wording"] }];
    case "books":
      return [book];
    default:
      return [];
  }
}
