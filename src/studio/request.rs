//! The one function from the page's request to its answer.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::answer::{Answer, Edited, Reply};
use super::boards::{self, BoardStyle};
use super::host::{Host, Texts};
use super::list::{self, Listed, NewBook};
use super::message::{self, File};
use super::preview::{Previews, Sight};
use super::starter_words::with_translations;
use super::{delivery, examine, intake, section_ids, values};
use crate::Result;
use crate::book::yaml::{Document, Edit};
use crate::book::{self, Starter};
use crate::generate::fresh_seed;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "lowercase")]
pub enum Request {
    /// Does nothing. The page asks it to learn when the engine has loaded.
    Wake,
    /// A new book. Each `list` is all the books that there are.
    Start {
        kind: String,
        edits: Vec<Edit>,
        list: Vec<Listed>,
    },
    /// The books among the message's files.
    Open {
        #[serde(default)]
        list: Vec<Listed>,
    },
    /// The volume after this book's series.
    Next {
        book: Listed,
        list: Vec<Listed>,
    },
    Omnibus {
        volumes: Vec<Listed>,
        list: Vec<Listed>,
    },
    Duplicate {
        book: Listed,
        draft: Texts,
        list: Vec<Listed>,
    },
    /// The book's cover and facts, for the list.
    Card {
        draft: Texts,
    },
    /// The book's own pictures, fonts and other files.
    Files {
        draft: Texts,
    },
    /// A zip of several books, from the message's files.
    Pack,
    /// What the message's file holds. `fonts` are the font files that the book names.
    Examine {
        fonts: Vec<String>,
    },
    /// Whether the book could be laid out if its folder had the message's files.
    Try {
        draft: Texts,
        edition: Option<String>,
    },
    /// Puts the message's files in the book's folder.
    Add,
    Edit {
        draft: Texts,
        edits: Vec<Edit>,
    },
    Preview {
        draft: Texts,
        edition: Option<String>,
    },
    /// Whether an edition that is not in view can be made.
    Check {
        draft: Texts,
        edition: Option<String>,
    },
    Pages {
        draft: Texts,
        edition: Option<String>,
        views: Vec<Sight>,
    },
    /// Only the pages in view, without the checks, so that they come quickly.
    Glimpse {
        draft: Texts,
        edition: Option<String>,
        views: Vec<Sight>,
    },
    Puzzle {
        draft: Texts,
        edition: Option<String>,
        number: usize,
    },
    /// The pages that have some words.
    Find {
        draft: Texts,
        edition: Option<String>,
        text: String,
    },
    Swap {
        draft: Texts,
        /// The edition whose numbering is meant.
        edition: Option<String>,
        numbers: BTreeSet<usize>,
    },
    /// A zip of the book with all its outputs.
    Export {
        draft: Texts,
    },
    /// A zip of single boards. The message's files are their fonts.
    Boards {
        draft: Texts,
        style: BoardStyle,
    },
    /// The picture to design a finished cover on.
    Guide {
        draft: Texts,
        edition: Option<String>,
    },
    /// Every phrase of the book's language, as a file to edit.
    Wording {
        draft: Texts,
        edition: Option<String>,
    },
    /// A zip of the book alone, even if it does not build.
    Copy {
        draft: Texts,
    },
}

/// What is kept between requests. It only saves time: each request holds the whole book.
#[derive(Default)]
pub struct Studio {
    previews: Previews,
}

impl Studio {
    pub fn answer(&mut self, host: &dyn Host, request: &[u8]) -> Vec<u8> {
        let answer = message::read(request).and_then(|(it, files)| self.handle(host, it, files));
        match answer {
            Ok((answer, files)) => message::write(&Reply::Answer(answer), &files),
            Err(error) => message::write(&Reply::Refusal { problem: error.into() }, &[]),
        }
    }

    fn handle(
        &mut self,
        host: &dyn Host,
        request: Request,
        files: Vec<File>,
    ) -> Result<(Answer, Vec<File>)> {
        let previews = &mut self.previews;
        let answer = match request {
            Request::Wake => Answer::Wake(()),
            Request::Start { kind, edits, list } => {
                let text = kind.parse::<Starter>()?.text(u64::from(fresh_seed()? as u32));
                let seed = Document::edited(&text, &with_translations(&text, edits))?.text();
                Answer::Start(NewBook::started(host, &list, seed))
            }
            Request::Open { list } => {
                return list::open(host, &list, files).map(|(it, files)| (Answer::Open(it), files));
            }
            Request::Next { book, list } => Answer::Next(list::next_volume(host, &list, &book)?),
            Request::Omnibus { volumes, list } => {
                Answer::Omnibus(list::omnibus(host, &list, &volumes)?)
            }
            Request::Duplicate { book, draft, list } => {
                Answer::Duplicate(list::copy(host, &list, &book, draft))
            }
            Request::Card { draft } => {
                let (card, picture) = list::card(host, &draft, &previews.cache)?;
                return Ok((Answer::Card(card), Vec::from_iter(picture)));
            }
            Request::Files { draft } => {
                return Ok((Answer::Files(()), delivery::own_files(host, &draft)?));
            }
            Request::Pack => return Ok((Answer::Pack(()), vec![list::pack(files)?])),
            Request::Examine { fonts } => {
                let file = files.into_iter().next().unwrap_or_default();
                let (content, file) = examine::examine(host, file, &fonts)?;
                return Ok((Answer::Examine(content), vec![file]));
            }
            Request::Try { draft, edition } => {
                Answer::Try(examine::try_out(host, previews, (&draft, edition), files)?)
            }
            Request::Add => {
                return intake::add(host, files).map(|(it, files)| (Answer::Add(it), files));
            }
            // Text from the seed panel comes back as it was typed, even if it is not YAML.
            Request::Edit { draft, edits } if edits.is_empty() => {
                Answer::Edit(Edited { values: values::of_text(&draft.seed), seed: draft.seed })
            }
            Request::Edit { draft, edits } => {
                let edits = with_translations(&draft.seed, edits);
                let document = section_ids::edited(host, &draft, &edits)?;
                let values = Some(values::of_book(&document));
                Answer::Edit(Edited { seed: document.text(), values })
            }
            Request::Preview { draft, edition } => {
                Answer::Preview(previews.renew(host, draft, edition)?.summary().into())
            }
            Request::Check { draft, edition } => {
                Answer::Check(previews.check(host, draft, edition)?)
            }
            Request::Pages { draft, edition, views } => {
                let preview = previews.of(host, draft, edition)?;
                let pictures = views.into_iter().map(|view| preview.picture(view));
                Answer::Pages(pictures.collect::<Result<_>>()?)
            }
            Request::Glimpse { draft, edition, views } => {
                Answer::Glimpse(previews.glimpse(host, &draft, edition, &views)?)
            }
            Request::Puzzle { draft, edition, number } => {
                Answer::Puzzle(previews.of(host, draft, edition)?.puzzle(number)?)
            }
            Request::Find { draft, edition, text } => {
                Answer::Find(previews.of(host, draft, edition)?.pages_with(&text))
            }
            Request::Swap { draft, edition, numbers } => {
                let book = draft.settings(host)?;
                let settings = edition.map_or(Ok(&book), |name| book.edition_named(&name))?;
                Answer::Swap(book::replace(settings, &numbers)?.1.text)
            }
            Request::Export { draft } => {
                let (delivery, zip) = delivery::export(host, previews, &draft)?;
                return Ok((Answer::Export(delivery), vec![zip]));
            }
            Request::Boards { draft, style } => {
                let book = previews.make_edition(host, &draft.settings(host)?, None)?.book;
                let (notes, zip) =
                    boards::zip(host, &book, &list::stem_for(&draft.seed), &style, &files)?;
                return Ok((Answer::Boards(notes), vec![zip]));
            }
            Request::Guide { draft, edition } => {
                let bytes = previews.cover_guide(host, &draft, edition)?;
                return Ok((
                    Answer::Guide(()),
                    vec![File { name: "cover-guide.png".into(), bytes }],
                ));
            }
            Request::Wording { draft, edition } => {
                return Ok((Answer::Wording(()), vec![delivery::wording(host, &draft, edition)?]));
            }
            Request::Copy { draft } => {
                let zip = delivery::copy(host, &draft)?;
                return Ok((Answer::Copy(zip.name.clone()), vec![zip]));
            }
        };
        Ok((answer, Vec::new()))
    }
}
