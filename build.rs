//! Lists the files of `templates/` that are embedded. Each kind has a list of its own, so that a
//! WebAssembly build holds only the kinds that it uses.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    // Cargo tracks embedded files but not their folders, so it would miss a new language.
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=web/page");
    println!("cargo::rerun-if-changed=web/studio");

    let is_player = |name: &str| name.ends_with("/player.yaml");
    list("templates.rs", "templates", |name| name.ends_with(".typ"));
    list("player_wording.rs", "templates/wording", is_player);
    list("book_wording.rs", "templates/wording", |name| {
        name.contains('/') && name.ends_with(".yaml") && !is_player(name)
    });
}

/// Writes a slice with the path within `folder` and the text of each wanted file.
fn list(output: &str, folder: &str, is_wanted: impl Fn(&str) -> bool) {
    let mut rows = Vec::new();
    for file in files_in(Path::new(folder)) {
        let name = file.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
        if is_wanted(&name) {
            let path = format!("/{folder}/{name}");
            let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            rows.push(format!("({name:?}, {text}),\n"));
        }
    }
    rows.sort();
    let output = Path::new(&env::var_os("OUT_DIR").unwrap()).join(output);
    fs::write(output, format!("&[\n{}]", rows.concat())).unwrap();
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}
