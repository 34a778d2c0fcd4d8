//! Files that an author brings for the book that is open.

use std::borrow::Cow;
use std::collections::HashMap;

use super::archive;
use super::host::Host;
use super::message::File;
use crate::files::{self, INPUT_LIMIT_MIB};
use crate::{Error, Reason, Result};

/// Adds files to the book's folder, and gives the name that each has there.
pub fn add(host: &dyn Host, mut chosen: Vec<File>) -> Result<(Vec<String>, Vec<File>)> {
    let names = chosen.iter().map(|it| it.name.clone()).zip(free_names(host, &chosen)?.0).collect();
    for File { name, bytes } in &mut chosen {
        *bytes = with_new_names(name, bytes, &names).into();
    }
    let (names, added) = free_names(host, &chosen)?;
    host.keep(&added)?;
    Ok((names, added))
}

/// The name that each file would have in the book's folder, and those files that are not there yet.
pub fn free_names(host: &dyn Host, chosen: &[File]) -> Result<(Vec<String>, Vec<File>)> {
    let there = host.names_in_folder();
    let (mut names, mut added) = (Vec::new(), Vec::<File>::new());
    for File { name, bytes } in chosen {
        let bytes = files::read_limited(&**bytes, INPUT_LIMIT_MIB).map_err(|e| e.at(name))?;
        let name = bare_name(name)?;
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        // Undo must find the old file, so one with the same name and other bytes gets a number.
        for name in [name.into()].into_iter().chain((2..).map(|n| format!("{stem}-{n}{ending}"))) {
            let path = host.seed_file().with_file_name(&name);
            // Many disks take two names that differ only in case for one, so a zip must not have both.
            let is_alike = |other: &String| other.to_lowercase() == name.to_lowercase();
            if is_own(host, &name)
                || added.iter().any(|file| is_alike(&file.name))
                || there.iter().any(is_alike) && !there.contains(&name)
            {
                continue;
            }
            match host.folder().read(&path, INPUT_LIMIT_MIB) {
                Ok(old) if old == bytes => {}
                Err(error) if error.reason == Some(Reason::Missing) => {
                    added.push(File { name: name.clone(), bytes });
                }
                Err(error) if host.folder().resolve(&path).is_none() => return Err(error),
                _ => continue,
            }
            names.push(name);
            break;
        }
    }
    Ok((names, added))
}

/// A Markdown file with its pictures under their new `names`. Any other file stays as it is.
pub fn with_new_names<'a>(
    name: &str,
    bytes: &'a [u8],
    names: &HashMap<String, String>,
) -> Cow<'a, [u8]> {
    let Some(Ok(before)) = is_markdown(name).then(|| files::decode(bytes)) else {
        return bytes.into();
    };
    let mut text = before.clone();
    for (old, new) in names {
        for (start, space) in ["(", "<", "/", ": "].iter().flat_map(|it| [(it, " "), (it, "%20")]) {
            let [old, new] = [old, new].map(|name| format!("{start}{}", name.replace(' ', space)));
            text = text.replace(&old, &new);
        }
    }
    if text == before { bytes.into() } else { text.into_bytes().into() }
}

pub fn is_markdown(name: &str) -> bool {
    ["md", "markdown"].iter().any(|ending| files::has_extension(name.as_ref(), ending))
}

/// Whether the book's seed file or lock has this name, even on a disk that ignores case.
pub fn is_own(host: &dyn Host, name: &str) -> bool {
    let own = [host.seed_file().to_owned(), host.lock_file()];
    own.iter().any(|path| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
}

/// A file's name without its folders.
pub fn bare_name(name: &str) -> Result<&str> {
    let bare = name.rsplit(['/', '\\']).next().unwrap_or_default().trim();
    if bare.is_empty() || archive::is_hidden(bare) || !archive::stays_inside(bare) {
        let cause = format!("a book's file cannot be called `{}`", name.escape_debug());
        return Err(Error::bad_input(cause).help("give it a name with no colon or opening dot"));
    }
    Ok(bare)
}
