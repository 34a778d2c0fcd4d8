//! How much room the words beside a board take.

use crate::book::{SectionPlan, Settings};
use crate::explain::phrase;
use crate::typeset::design::CaptionPart;
use crate::typeset::interior::dates;
use crate::typeset::interior::type_area::TypeArea;

/// The mean width of a caption's characters, in ems, with some to spare.
pub const CHARACTER: f64 = 0.58;
/// The width of a rating in any theme, in ems.
const RATING: f64 = 5.6;
/// The shortest line on which a time can be written, in ems.
const TIME_LINE: f64 = 3.0;
/// The least space between two parts of a line, in ems.
const SPACE: f64 = 0.9;
/// The height of each line after the first, in ems.
const LINE: f64 = 1.7;

/// The parts of a section's captions, each with the most width that it needs.
#[derive(Clone, Debug)]
pub struct Caption {
    parts: Vec<(CaptionPart, f64)>,
    em: f64,
    /// The height of its first line.
    first_line: f64,
}

impl Caption {
    pub fn new(settings: &Settings, area: &TypeArea, section: &SectionPlan, total: usize) -> Self {
        let (language, em) = (&settings.language, area.design.caption_size);
        let width = |characters: usize| characters as f64 * CHARACTER * em;
        let length = |words: &String| phrase::width(words);
        let ours = || language.phrases()["level"].values().map(length).max();
        let level = section.label.as_ref().map(length).or_else(ours).map(width);
        let time = width(phrase::width(language.phrase("puzzles.time"))) + TIME_LINE * em;
        let digits = (settings.first_number + total - 1).to_string().len() as f64;
        let needs = |part| match part {
            CaptionPart::Number => Some((0.8 * digits + 0.3) * area.design.number_height),
            CaptionPart::Date => section.dates.map(|_| width(dates::longest_day(language))),
            CaptionPart::Level => level,
            CaptionPart::Rating => Some(RATING * em),
            CaptionPart::Time => Some(time),
        };
        let parts = area.design.caption.iter().filter_map(|&it| Some((it, needs(it)?))).collect();
        let has_number = area.design.caption.contains(&CaptionPart::Number);
        Self {
            parts,
            em,
            first_line: if has_number { area.design.number_height } else { 1.2 * em },
        }
    }

    /// Without the level, which a page then gives once for all its boards.
    pub fn without_level(&self) -> Self {
        let mut caption = self.clone();
        caption.parts.retain(|&(part, _)| part != CaptionPart::Level);
        caption
    }

    /// The least width for a caption: only a date or a label can be broken.
    pub fn least_width(&self) -> f64 {
        let whole = |&(part, width): &(CaptionPart, f64)| match part {
            CaptionPart::Date | CaptionPart::Level => width.min(8.0 * self.em),
            _ => width,
        };
        self.parts.iter().map(whole).fold(0.0, f64::max)
    }

    /// Its lines above a board of this width, and their height with the space under them.
    pub fn above(&self, width: f64) -> (Vec<Vec<CaptionPart>>, f64) {
        let needed = |line: &[(CaptionPart, f64)]| {
            line.iter().map(|part| part.1 + SPACE * self.em).sum::<f64>() - SPACE * self.em
        };
        // What the puzzle is goes on one line, and the solver's own part on the next.
        let is_name = |it: &(_, f64)| !matches!(it.0, CaptionPart::Rating | CaptionPart::Time);
        let (name, rest) = self.parts.split_at(self.parts.partition_point(is_name));
        let halves = name.len() > 1 && needed(&self.parts) > width;
        let mut lines = Vec::new();
        for mut parts in if halves { vec![name, rest] } else { vec![&self.parts[..]] } {
            while !parts.is_empty() {
                let count = (2..=parts.len()).rfind(|&count| needed(&parts[..count]) <= width);
                let line;
                (line, parts) = parts.split_at(count.unwrap_or(1));
                lines.push(line);
            }
        }
        if lines.is_empty() {
            return (Vec::new(), 0.0);
        }
        let (lines, height) = self.measured(&lines, width);
        (lines, height + 0.55 * self.em)
    }

    /// Its lines in a column of this width, and their height.
    pub fn beside(&self, width: f64) -> (Vec<Vec<CaptionPart>>, f64) {
        let (lines, height) = self.measured(&self.parts.chunks(1).collect::<Vec<_>>(), width);
        // A column has the room to be airier.
        (lines, height + 0.5 * self.em * self.parts.len() as f64)
    }

    fn measured(
        &self,
        lines: &[&[(CaptionPart, f64)]],
        width: f64,
    ) -> (Vec<Vec<CaptionPart>>, f64) {
        // Words that are broken leave their lines ragged.
        let rows = |it: f64| if it <= width { 1.0 } else { (1.2 * it / width).ceil() };
        let further: f64 = lines.iter().skip(1).map(|line| rows(line[0].1)).sum();
        let lines = lines.iter().map(|line| line.iter().map(|part| part.0).collect());
        (lines.collect(), self.first_line + further * LINE * self.em)
    }
}
