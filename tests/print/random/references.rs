//! Holds every page number that a book prints to the page that it names.
//!
//! A puzzle is found by its sums and an answer by its digits, so nothing here relies on where the
//! tool believes that it put them.

use kakuro::book::{Answers, Book, NumberedPuzzle, Part};
use kakuro::printer::Binding;
use kakuro::puzzle::{Direction, Sign};

use crate::pdf::{Glyph, Page, Pdf, text_of};

/// `separate` is answers.pdf.
pub fn check(book: &Book, pdf: &Pdf, separate: Option<&Pdf>) {
    // A screen edition starts with its cover, which has no number.
    let skipped = usize::from(book.settings.binding == Binding::Screen);
    let pages = &pdf.pages[skipped..];
    let texts = Vec::from_iter(pages.iter().map(Page::text));
    assert_eq!(separate.is_some(), book.settings.answers == Answers::Separate);
    let mut reader = Reader {
        book,
        pages,
        answer_pages: separate.map_or(pages, |pdf| &pdf.pages),
        texts,
        skipped,
        before: book.settings.first_page.map_or(0, |first| first - 1),
        puzzles: vec![],
        answers: vec![],
    };
    reader.find_boards();
    reader.check_footer_and_secrets();
    reader.check_feet();
    reader.check_answer_captions();
    reader.check_contents();
    reader.check_index();
}

struct Reader<'a> {
    book: &'a Book,
    pages: &'a [Page],
    /// The same, or those of answers.pdf.
    answer_pages: &'a [Page],
    texts: Vec<String>,
    skipped: usize,
    /// What `first_page` adds to each page number.
    before: usize,
    /// The page of each puzzle and of each answer, counted from 1 in its file.
    puzzles: Vec<usize>,
    answers: Vec<usize>,
}

impl Reader<'_> {
    fn phrase(&self, key: &str) -> &str {
        self.book.settings.language.phrase(key)
    }

    fn has(&self, part: Part) -> bool {
        self.book.settings.includes(part)
    }

    /// Whether a reader can find a page by its number.
    fn is_numbered(&self) -> bool {
        let settings = &self.book.settings;
        !settings.class_set && (self.has(Part::PageNumbers) || settings.first_page.is_some())
    }

    fn has_references(&self) -> bool {
        let has_buttons = self.skipped == 1 && !self.book.settings.class_set;
        self.has(Part::References) && (self.is_numbered() || has_buttons)
    }

    fn find_boards(&mut self) {
        let boards = Vec::from_iter(self.book.puzzles().map(|it| sums(it).to_vec()));
        let on_pages = Vec::from_iter(self.texts.iter().map(|text| digits(text)));
        self.puzzles = find_in_order(&on_pages, 0, &boards).expect("a page for each puzzle");
        if !self.has(Part::Solutions) {
            return;
        }
        let answers = Vec::from_iter(self.book.puzzles().map(|it| {
            let open = it.puzzle.cells().filter(|&cell| it.puzzle.given(cell).is_none());
            vec![open.map(|cell| it.solution[cell].to_string()).collect::<String>()]
        }));
        let on_pages = Vec::from_iter(self.answer_pages.iter().map(|page| digits(&page.text())));
        let from = |start| find_in_order(&on_pages, start, &answers);
        let found = match self.book.settings.answers {
            // A small answer's digits may also turn up among the hints, so start as late as works.
            Answers::Back => (self.puzzles[answers.len() - 1]..on_pages.len()).rev().find_map(from),
            Answers::Separate => from(0),
            Answers::Next => {
                let next = |(&page, answer): (&usize, &Vec<String>)| {
                    on_pages.get(page)?.contains(&answer[0]).then_some(page + 1)
                };
                self.puzzles.iter().zip(&answers).map(next).collect()
            }
        };
        self.answers = found.expect("each answer on its page");
    }

    fn check_footer_and_secrets(&self) {
        let footer = letters(self.book.settings.footer.as_deref().unwrap_or_default());
        let has_footer = |text: &str| assert!(letters(text).contains(&footer), "no footer: {text}");
        for (index, entry) in self.book.puzzles().enumerate() {
            let text = &self.texts[self.puzzles[index] - 1];
            has_footer(text);
            let lettered = String::from_iter(('A'..).take(entry.prize.cells.len()));
            assert!(lettered.chars().all(|it| text.contains(it)), "no {lettered}: {text}");
        }
        let secrets = self.book.sections.iter().flat_map(|section| {
            let signs = section.plan.secret.iter().flat_map(|it| it.signs());
            let secret = String::from_iter(signs.map(|sign| match sign {
                Sign::Hidden(digit) => digit.to_string(),
                Sign::Zero => "0".into(),
                Sign::Gap => String::new(),
            }));
            vec![secret; section.puzzles.len()]
        });
        let mut pages = Vec::from_iter(self.answers.iter().zip(secrets));
        pages.dedup();
        for (page, secret) in pages {
            let text = self.answer_pages[page - 1].text();
            has_footer(&text);
            assert!(digits(&text).contains(&secret), "no {secret}: {text}");
        }
    }

    /// The page of each puzzle's hint, in the chapter that has this title.
    fn find_hints(&self, title: &str) -> Vec<usize> {
        let (title, count) = (letters(self.phrase(title)), self.puzzles.len());
        let is_start = |&page: &usize| letters(&self.texts[page]).contains(&title);
        let start = (self.puzzles[count - 1]..self.pages.len()).find(is_start).expect(&title);
        let numbers = (start..self.pages.len()).flat_map(|index| {
            let page = &self.pages[index];
            let foot = page.ink().bottom;
            let runs = runs(page).filter(move |run| foot - run[0].rect.bottom > run[0].size / 2.0);
            runs.filter_map(move |run| Some((text_of(run).parse().ok()?, &run[0], index + 1)))
        });
        let numbers: Vec<(usize, &Glyph, usize)> = numbers.collect();
        // The hints' numbers have a type of their own, and count up from the first.
        let start = self.book.settings.first_number;
        let counted_from = |first: &Glyph| {
            let mut same = numbers.iter().filter(|it| is_same_type(it.1, first));
            (start..start + count).map(|number| Some(same.find(|it| it.0 == number)?.2)).collect()
        };
        let mut ones = numbers.iter().filter(|it| it.0 == start);
        ones.find_map(|it| counted_from(it.1)).expect("a hint for every puzzle")
    }

    fn check_feet(&self) {
        if self.book.settings.class_set {
            return;
        }
        let titles = ["hints.first-title", "hints.second-title"].into_iter();
        let hints = titles.filter(|_| self.book.settings.hints).map(|it| self.find_hints(it));
        let (hints, mut first) = (Vec::from_iter(hints), 0);
        let is_in_book =
            self.book.settings.answers != Answers::Separate && self.has(Part::Solutions);
        let answers = Vec::from_iter(is_in_book.then(|| self.answers.clone()));
        for together in self.puzzles.chunk_by(|a, b| a == b) {
            let (page, last) = (together[0], first + together.len() - 1);
            let text = &self.texts[page - 1];
            let mut foot = text.rsplit(' ').take(60);
            let has_number = foot.any(|it| it == (self.before + page).to_string());
            assert!(
                has_number || !self.has(Part::PageNumbers),
                "page {page} has no number: {text}"
            );
            for (kind, parts) in [("hints", &hints), ("answer", &answers)] {
                let real = parts.iter().map(|pages| [pages[first], pages[last]]);
                let real = Vec::from_iter(real.filter(|_| self.has_references()));
                let links = &self.pages[page - 1].links;
                let is_linked = real.iter().all(|it| links.contains(&(it[0] + self.skipped)));
                assert!(is_linked || self.book.settings.printer.is_some() && self.skipped == 0);
                if self.skipped == 0 {
                    let real = Vec::from_iter(real.iter().map(|it| it.map(|it| self.before + it)));
                    assert_eq!(self.named(text, kind), real, "the {kind} of page {page}: {text}");
                }
            }
            first = last + 1;
        }
    }

    /// The first and the last page of each reference in a foot's phrase of this kind.
    fn named(&self, text: &str, kind: &str) -> Vec<[usize; 2]> {
        let phrases = &self.book.settings.language.phrases()["puzzles"];
        let phrases = phrases.iter().filter(|(key, it)| key.starts_with(kind) && it.contains('{'));
        let read = |(_, phrase): (_, &String)| {
            let phrase = phrase.replace(char::is_whitespace, " ");
            let mut rest = &text[text.rfind(phrase.split('{').next()?)?..];
            let mut named = Vec::new();
            for piece in phrase.split('}').filter_map(|piece| piece.split_once('{')) {
                rest = rest.strip_prefix(piece.0)?;
                let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '–');
                let ends = Vec::from_iter(rest[..rest.len() - after.len()].split('–'));
                named.push([ends[0].parse().ok()?, ends[ends.len() - 1].parse().ok()?]);
                rest = after;
            }
            Some(named)
        };
        phrases.into_iter().find_map(read).unwrap_or_default()
    }

    fn check_answer_captions(&self) {
        if !self.has_references() || self.book.settings.answers == Answers::Next {
            return;
        }
        let mut pairs = self.puzzles.iter().zip(self.book.settings.first_number..);
        for together in self.answers.chunk_by(|a, b| a == b) {
            let answer = together[0];
            let runs = Vec::from_iter(runs(&self.answer_pages[answer - 1]).map(text_of));
            for (puzzle, number) in pairs.by_ref().take(together.len()) {
                let puzzle = (self.before + puzzle).to_string();
                let page = self.phrase("answers.page").replace("{page}", &puzzle);
                let caption = [format!("{number}"), page.replace(char::is_whitespace, " ")];
                let caption = &caption[usize::from(!self.has(Part::Numbers))..];
                assert!(
                    runs.windows(caption.len()).any(|it| it == caption),
                    "page {answer} has no {caption:?}"
                );
            }
        }
    }

    /// The index of each section's first puzzle, with that of each of its months if it has several.
    fn starts(&self) -> Vec<(usize, Vec<usize>)> {
        let starts = self.book.sections.iter().map(|section| {
            let month = |it: &NumberedPuzzle| it.date.map(|date| date.first_of_month());
            let months = section.puzzles.chunk_by(|a, b| month(a) == month(b));
            let months =
                Vec::from_iter(months.map(|days| days[0].number - self.book.settings.first_number));
            (months[0], if months.len() > 1 { months } else { Vec::new() })
        });
        starts.collect()
    }

    /// A page's entries, each with the place in the file of the page that it names.
    fn entries(&self, page: &Page) -> Vec<Entry> {
        entries(page).into_iter().map(|it| Entry { page: it.page - self.before, ..it }).collect()
    }

    fn check_contents(&self) {
        if !self.has(Part::Contents) || !self.is_numbered() {
            return;
        }
        let title = letters(self.phrase("front.contents"));
        let start = self.texts.iter().position(|text| letters(text).starts_with(&title));
        let start = start.expect("a page of contents");
        let end = self.entries(&self.pages[start]).first().expect("an entry").page - 1;
        let mut all = self.pages[start..end].iter().flat_map(|page| self.entries(page));
        let mut sections = self.book.section_headings().into_iter().zip(self.starts()).peekable();
        let mut is_first = true;
        while let Some(Entry { mut words, page, size }) = all.next() {
            if std::mem::take(&mut is_first) {
                words = words[title.len()..].into();
            }
            let opens = |(heading, (first, _)): &(String, (usize, _))| {
                let earlier = first.checked_sub(1).map_or(0, |it| self.puzzles[it]);
                let (heading, own) = (letters(heading), self.puzzles[*first]);
                let has_heading = letters(&self.texts[page - 1]).starts_with(&heading)
                    || headings(&self.pages[page - 1], size).contains(&heading);
                // A title such as "&" has no letters, so only its range of puzzles marks its entry.
                (!heading.is_empty() || words.ends_with(|c: char| c.is_ascii_digit()))
                    && words.starts_with(&heading)
                    && earlier < page
                    && (page == own || page < own && has_heading)
            };
            if let Some((_, (_, months))) = sections.next_if(opens) {
                let named = Vec::from_iter(all.by_ref().take(months.len()).map(|it| it.page));
                assert_eq!(named, Vec::from_iter(months.iter().map(|&it| self.puzzles[it])));
            } else if self.book.settings.answers == Answers::Back
                && self.answers.first() == Some(&page)
            {
                // Loose sheets have no page that opens the answers.
                assert_eq!(words, letters(self.phrase("answers.title")));
            } else {
                let found = headings(&self.pages[page - 1], size);
                assert!(found.contains(&words), "page {page} is headed {found}, not {words}");
            }
        }
        assert_eq!(sections.next(), None, "the contents lack a section, or give another page");
    }

    /// The page before the answers lists where each section's start, as far as it has room.
    fn check_index(&self) {
        let is_at_back = self.book.settings.answers == Answers::Back;
        let Some(first) = self.answers.first().filter(|_| is_at_back && self.is_numbered()) else {
            return;
        };
        // Loose sheets have no such page.
        if !letters(&self.texts[first - 2]).starts_with(&letters(self.phrase("answers.title"))) {
            return;
        }
        let named = Vec::from_iter(self.entries(&self.pages[first - 2]).iter().map(|it| it.page));
        let list = |with_months: bool| -> Vec<_> {
            let starts = self.starts().into_iter().flat_map(|(first, months)| {
                [first].into_iter().chain(months.into_iter().filter(move |_| with_months))
            });
            starts.map(|index| self.answers[index]).collect()
        };
        assert!([list(true), list(false), vec![]].contains(&named), "the index has {named:?}");
    }
}

/// The page of each board, from 1, if all are found in order from the page at `start`. `pages` are
/// the digits on each page, and each board has one or more ways to spell it.
fn find_in_order(pages: &[String], start: usize, boards: &[Vec<String>]) -> Option<Vec<usize>> {
    let (mut page, mut passed) = (start, 0);
    let find = |spellings: &Vec<String>| loop {
        let rest = &pages.get(page)?[passed..];
        match spellings.iter().find_map(|it| Some(rest.find(it)? + it.len())) {
            Some(end) => break Some(page + 1).inspect(|_| passed += end),
            None => (page, passed) = (page + 1, 0),
        }
    };
    boards.iter().map(find).collect()
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

/// A puzzle's sums run together, a row at a time, with either direction first.
fn sums(entry: &NumberedPuzzle) -> [String; 2] {
    let rows = entry.puzzle.squares().chunks(entry.puzzle.size().cols);
    [[Direction::Across, Direction::Down], [Direction::Down, Direction::Across]].map(|ways| {
        let lines = rows.clone().flat_map(|row| ways.map(|way| (row, way)));
        let sums = lines.flat_map(|(row, way)| row.iter().filter_map(move |it| it.sum(way)));
        sums.map(|sum| sum.to_string()).collect()
    })
}

/// A line of the contents or of the index.
struct Entry {
    words: String,
    page: usize,
    /// The size of its page number.
    size: f32,
}

/// The lines of a page that end with a leader and a number.
fn entries(page: &Page) -> Vec<Entry> {
    let (mut entries, mut words) = (Vec::new(), String::new());
    for run in runs(page) {
        let Glyph { rect, size, .. } = run[0];
        let has_leader = page.shapes.iter().any(|line| {
            let is_level = line.thickness.is_some() && line.rect.top == line.rect.bottom;
            let is_before = (0.0..2.6 * size).contains(&(rect.left - line.rect.right));
            is_level && is_before && (line.rect.top - rect.bottom).abs() < 0.3 * size
        });
        match text_of(run).parse().ok().filter(|_| has_leader) {
            Some(page) => entries.push(Entry { words: std::mem::take(&mut words), page, size }),
            None => words += &letters(&text_of(run)),
        }
    }
    entries
}

/// The letters of a page that are larger than running text.
fn headings(page: &Page, text_size: f32) -> String {
    letters(&text_of(page.glyphs.iter().filter(|it| it.size > 1.05 * text_size)))
}

/// Glyphs of one type that stand side by side.
fn runs(page: &Page) -> impl Iterator<Item = &[Glyph]> {
    page.glyphs.chunk_by(|a, b| {
        let is_level = (a.rect.bottom - b.rect.bottom).abs() < 0.1;
        is_same_type(a, b) && is_level && (b.rect.left - a.rect.right).abs() < 0.3 * a.size
    })
}

fn is_same_type(a: &Glyph, b: &Glyph) -> bool {
    a.font == b.font && (a.size - b.size).abs() < 0.01
}

/// What is the same in a title however it is set.
fn letters(text: &str) -> String {
    text.to_uppercase().chars().filter(|c| c.is_alphanumeric()).collect()
}
