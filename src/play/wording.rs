//! The languages as the page fetches them: a list of their names, and one file for each.

use std::collections::BTreeMap;

use crate::explain::Language;

const LIST: &str = "wording/languages.json";

fn path_of(language: &Language) -> String {
    format!("wording/{}.json", language.code())
}

/// The JSON at this path of the player's site, if it is one of the files of wording.
pub(super) fn wording_file(path: &str) -> Option<String> {
    let all = Language::all().iter();
    let json = if path == LIST {
        let names: BTreeMap<_, _> = all.map(|it| (it.code(), it.own_name())).collect();
        serde_json::to_string(&names)
    } else {
        let language = all.into_iter().find(|language| path_of(language) == path)?;
        serde_json::to_string(&language.with_player_phrases())
    };
    Some(json.expect("text always serialises"))
}

/// The path and the JSON of each file of wording, for a static site.
pub fn wording_files() -> impl Iterator<Item = (String, String)> {
    let paths = Language::all().iter().map(path_of).chain([LIST.into()]);
    paths.filter_map(|path| wording_file(&path).map(|json| (path, json)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::browser_types::assert_declares;

    #[test]
    fn the_browser_types_name_every_phrase() {
        let english = Language::english().with_player_phrases();
        let names = english["player"].keys().filter(|name| !name.ends_with("-one"));
        let names: String = names.map(|name| format!("\n  | \"{name}\"")).collect();
        assert_declares("web/page/phrases.d.ts", &format!("export type Phrase ={names};\n"));
    }
}
