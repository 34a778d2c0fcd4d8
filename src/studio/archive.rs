//! A book as one zip, and the files that an author brings.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::message::File;
use crate::files::{INPUT_LIMIT_MIB, read_limited};
use crate::{Error, Result};

/// The most that a zip may hold, packed or unpacked, in MiB: what a browser's tab can spare.
pub const ZIP_LIMIT_MIB: u64 = 256;
/// The most files that a zip may hold, beside a build's outputs.
const MOST_ENTRIES: usize = 2000;
/// Where a zip, like `kakuro build`, puts what is made from the rest.
pub const OUTPUT: &str = "output";

/// The same files always give the same bytes.
pub fn pack(files: &[File]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let write = || {
        for file in files {
            let is_packed = [".pdf", ".png", ".jpg"].iter().any(|end| file.name.ends_with(end));
            let method =
                if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            zip.start_file(&file.name, SimpleFileOptions::DEFAULT.compression_method(method))?;
            zip.write_all(&file.bytes)?;
        }
        zip.finish()
    };
    write()
        .map(Cursor::into_inner)
        .map_err(|error| Error::unmet(format!("cannot write the zip: {error}")))
}

/// Whether a zip of these files is within the limits of [`unpack`].
pub fn can_be_opened(files: &[File]) -> bool {
    let total: usize = files.iter().map(|file| file.bytes.len()).sum();
    files.len() <= MOST_ENTRIES && (total as u64) < (ZIP_LIMIT_MIB - 1) << 20
}

/// The files of a zip, without a build's outputs and the hidden files that systems add.
pub fn unpack(bytes: &[u8]) -> Result<Vec<File>> {
    if bytes.len() as u64 > ZIP_LIMIT_MIB << 20 {
        return Err(too_large());
    }
    let mut zip =
        ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged("it may be cut short"))?;
    let (mut files, mut total) = (Vec::<File>::new(), 0);
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(damaged)?;
        let name = entry.name().map_err(damaged)?.replace('\\', "/");
        let name = name.trim_start_matches("./").to_owned();
        if !stays_inside(&name) || entry.is_symlink() {
            return Err(leaves_its_folder(&name));
        }
        if entry.is_dir() || is_hidden(&name) || is_output(&name) {
            continue;
        }
        if files.len() == MOST_ENTRIES {
            return Err(Error::bad_input(format!("it holds more than {MOST_ENTRIES} files"))
                .help("zip only the book's own folder"));
        }
        if files.iter().any(|file| file.name == name) {
            return Err(damaged(format!("it holds `{name}` twice")));
        }
        // The size that a zip declares may be false, so the bytes are counted as they come.
        let is_declared_large = entry.size() > INPUT_LIMIT_MIB << 20;
        let bytes = read_limited(entry, INPUT_LIMIT_MIB).map_err(|error| {
            if is_declared_large { error.at(&name) } else { damaged(format!("`{name}` is broken")) }
        })?;
        total += bytes.len() as u64;
        if total > ZIP_LIMIT_MIB << 20 {
            return Err(too_large());
        }
        files.push(File { name, bytes });
    }
    Ok(files)
}

/// Whether a name, with `/` between its parts, stays in its folder on every system.
pub fn stays_inside(name: &str) -> bool {
    !name.starts_with('/')
        && !name.contains([':', '\\'])
        && !name.contains(char::is_control)
        && name.split('/').all(|part| part.trim_end() != "..")
}

pub fn is_hidden(name: &str) -> bool {
    name.split('/').any(|part| part.starts_with('.') || part == "__MACOSX")
}

/// A zip made by hand often has one folder around everything.
fn is_output(name: &str) -> bool {
    let is_made = [".pdf", ".pptx", "/cover-guide.png"].iter().any(|end| name.ends_with(end))
        || ["/listing/", "/pages/"].iter().any(|folder| name.contains(folder));
    is_made && name.split('/').take(2).any(|part| part == OUTPUT)
}

pub fn leaves_its_folder(name: &str) -> Error {
    Error::bad_input(format!("the name `{}` leads outside the book's folder", name.escape_debug()))
        .help("use a zip that the studio made, or zip the book's folder again")
}

fn too_large() -> Error {
    Error::bad_input(format!("it holds more than the limit of {ZIP_LIMIT_MIB} MiB"))
        .help("leave out the files that the book does not use, or make its pictures smaller")
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::bad_input(format!("this zip is damaged, or is not a zip: {cause}"))
        .help("download or copy it again")
}
