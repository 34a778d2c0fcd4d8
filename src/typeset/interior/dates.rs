//! Dates in the book's language.

use jiff::civil::Date;

use crate::explain::Language;
use crate::explain::phrase::width;

/// `Monday, January 3`.
pub fn day(date: Date, language: &Language) -> String {
    let weekday = nth(language, "dates.weekdays", date.weekday().to_monday_one_offset());
    let first = language.phrase("dates.first-day");
    let day = if date.day() == 1 { first.into() } else { date.day().to_string() };
    let month = nth(language, "dates.months", date.month());
    capitalised(
        &language.say("dates.day", &[("weekday", &weekday), ("day", &day), ("month", &month)]),
    )
}

/// `January 2028`.
pub fn month(date: Date, language: &Language) -> String {
    capitalised(&month_and_year(date, language))
}

fn month_and_year(date: Date, language: &Language) -> String {
    let month = nth(language, "dates.months", date.month());
    language.say("dates.month", &[("month", &month), ("year", &date.year())])
}

/// `January`.
pub fn month_name(date: Date, language: &Language) -> String {
    capitalised(nth(language, "dates.months", date.month()))
}

/// `January 2028`, `January – March 2028` or `December 2028 – January 2029`.
pub fn months(first: Date, last: Date, language: &Language) -> String {
    let (key, [from, to]) = match (first.year() == last.year(), first.month() == last.month()) {
        (true, true) => return month(last, language),
        (true, false) => (
            "dates.months-in-year",
            [first, last].map(|date| nth(language, "dates.months", date.month()).into()),
        ),
        (false, _) => {
            ("dates.months-across-years", [first, last].map(|it| month_and_year(it, language)))
        }
    };
    capitalised(&language.say(key, &[("first", &from), ("last", &to), ("year", &last.year())]))
}

/// The greatest [`width`] of a [`day`].
pub fn longest_day(language: &Language) -> usize {
    let longest = |key| language.phrase(key).split(' ').max_by_key(|it| width(it));
    let [weekday, month] = ["dates.weekdays", "dates.months"].map(|key| longest(key).unwrap_or(""));
    let length = |day: &str| {
        let values: [(_, &dyn std::fmt::Display); 3] =
            [("weekday", &weekday), ("day", &day), ("month", &month)];
        width(&language.say("dates.day", &values))
    };
    length("28").max(length(language.phrase("dates.first-day")))
}

fn nth<'a>(language: &'a Language, key: &str, number: i8) -> &'a str {
    language.phrase(key).split(' ').nth(number as usize - 1).expect("the wording names them all")
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn each_language_writes_a_span_of_months_in_its_own_way() {
        for (code, within, across) in [
            ("en", "January – March 2028", "January 2028 – March 2029"),
            ("pt", "Janeiro a março de 2028", "Janeiro de 2028 a março de 2029"),
            ("ja", "2028年1月～3月", "2028年1月～2029年3月"),
        ] {
            let until =
                |year| months(date(2028, 1, 9), date(year, 3, 1), Language::named(code).unwrap());
            assert_eq!([until(2028), until(2029)], [within, across]);
        }
    }

    #[test]
    fn each_language_writes_a_date_in_its_own_way() {
        for (code, first, leap) in [
            ("en", "Saturday, January 1", "Tuesday, February 29"),
            ("de", "Samstag, 1. Januar", "Dienstag, 29. Februar"),
            ("fr", "Samedi 1er janvier", "Mardi 29 février"),
            ("es", "Sábado, 1 de enero", "Martes, 29 de febrero"),
            ("it", "Sabato 1º gennaio", "Martedì 29 febbraio"),
            ("nl", "Zaterdag 1 januari", "Dinsdag 29 februari"),
            ("pt", "Sábado, 1º de janeiro", "Terça-feira, 29 de fevereiro"),
            ("ja", "1月1日（土）", "2月29日（火）"),
        ] {
            let language = Language::named(code).unwrap();
            assert_eq!(
                [(1, 1), (2, 29)]
                    .map(|(m, d)| day(date(2028, m, d), language).replace('\u{a0}', " ")),
                [first, leap]
            );
            let year = date(2028, 1, 1).series(jiff::Span::new().days(1)).take(366);
            let longest = year.map(|date| width(&day(date, language))).max();
            assert_eq!(longest, Some(longest_day(language)));
        }
    }
}
