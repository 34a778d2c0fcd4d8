//! All that Typst can see: the templates, the fonts, the data we provide and the book's folder.

mod diagnostics;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::layout::FrameItem;
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt};

use self::diagnostics::OUTSIDE_HELP;
use super::colours::Colours;
use super::document::Document;
use super::fonts::{self, Families, FontSet};
use super::measuring::MeasuredOnce;
use super::picture::{Ground, Picture, Pictures};
use crate::book::{Settings, theme};
use crate::draw::LEAST_LINE;
use crate::files::{self, INPUT_LIMIT_MIB};
use crate::folder::Folder;
use crate::{Error, Result};

/// The path and the text of each Typst file in `templates/`.
static TEMPLATES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));
static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

/// Where our templates seem to be, in a book that names no folder of its own.
const BUILT_IN: &str = "built-in";
/// Heads each copy of a template. Raise it when older copies can no longer read our data.
const STAMP: &str = "// Template format 2.";

/// The name and text of each embedded template, as an author's copy of it should start out.
pub fn templates() -> impl Iterator<Item = (&'static str, String)> {
    TEMPLATES.iter().map(|&(name, text)| {
        // Leave out a theme's opening JSON comment. It is built into the program, so editing a copy
        // of it would do nothing.
        let (_, template) = theme::split(text);
        (name, format!("{STAMP}\n{template}"))
    })
}

/// Typst's view of one book.
pub struct World {
    files: Arc<dyn Folder>,
    /// The book's folder, with links resolved. Nothing outside it is read.
    root: PathBuf,
    /// The same folder as the author named it, for messages.
    folder: PathBuf,
    /// The author's templates, within `root`. Ours stand in for any that it lacks.
    own_templates: Option<VirtualPath>,
    pub(super) fonts: FontSet,
    pub(super) pictures: Pictures,
    main: FileId,
    provided: BTreeMap<String, Bytes>,
    sources: Mutex<Vec<Source>>,
    read: Mutex<BTreeSet<PathBuf>>,
}

impl World {
    /// Loads the fonts and finds the templates that a seed file names.
    pub fn new(settings: &Settings) -> Result<Self> {
        let files = settings.files.clone();
        let resolve = |folder: &Path| {
            files.resolve(folder).filter(|_| files.is_folder(folder)).ok_or_else(|| {
                Error::bad_input("there is no such folder")
                    .at(folder.display())
                    .help("check `templates` in the seed file; `kakuro templates` makes the folder")
            })
        };
        let root = resolve(settings.folder())?;
        let own_templates = settings.templates.as_ref().map(|name| {
            VirtualPath::virtualize(&root, &resolve(&settings.file(name))?).map_err(|_| {
                Error::bad_input("the templates are outside the book's folder")
                    .at(settings.file(name).display())
                    .help("move them into the folder that holds the seed file")
            })
        });
        let own_templates = own_templates.transpose()?;
        Ok(Self {
            main: template_id(own_templates.as_ref(), "book.typ"),
            folder: settings.file(Path::new("")),
            files,
            root,
            own_templates,
            fonts: FontSet::of(settings)?,
            pictures: Pictures::on(settings.print_options().for_printer().then_some(Ground::Paper)),
            provided: [
                ("least-line.json".into(), Bytes::new(json(&LEAST_LINE))),
                ("colours.json".into(), Bytes::new(json(&Colours::of(settings)))),
            ]
            .into(),
            sources: Mutex::default(),
            read: Mutex::default(),
        })
    }

    /// The font families for a template's data.
    pub fn fonts(&self) -> &Families {
        &self.fonts.families
    }

    /// Lets templates read `bytes` as a file that lies beside them.
    pub fn provide(&mut self, name: &str, bytes: Vec<u8>) {
        self.provided.insert(name.into(), Bytes::new(bytes));
    }

    /// Lets templates set a picture with `image(name)`. The name must have no file ending.
    pub fn provide_picture(&mut self, name: &str, picture: Picture) {
        self.provided.insert(name.into(), self.pictures.stand_in(picture));
    }

    /// Lets templates read `value` with `json(name)`. Users' text must reach them this way, in
    /// which it can never be taken for markup.
    pub fn provide_json(&mut self, name: &str, value: &impl Serialize) {
        self.provide(name, json(value));
    }

    /// Lays out the template of this name. A character that no font has is an error.
    pub fn compile(&mut self, template: &str) -> Result<Document> {
        self.main = template_id(self.own_templates.as_ref(), template);
        let compiled = typst::compile::<MeasuredOnce>(self);
        self.fonts.check_loaded()?;
        let paged = compiled.output.map_err(|errors| self.error(&errors[0]))?;
        let mut document = Document::new(&paged.pages);

        document.warnings = compiled.warnings.iter().map(|w| self.error(w).to_string()).collect();
        let checked = document.edit(|item, place| {
            let FrameItem::Text(text) = item else { return Ok(()) };
            let Some(glyph) = text.glyphs.iter().find(|glyph| glyph.id == 0) else { return Ok(()) };
            let error =
                fonts::missing_glyph(text.text[glyph.range()].chars().next().unwrap_or(' '));
            Err(error
                .at(self.own_place(glyph.span.0.into()).unwrap_or(format!("page {}", place.page))))
        });
        if checked.is_err() && self.fonts.add_rare()? {
            return self.compile(template);
        }
        checked?;
        self.fonts.headings.check(&document)?;
        self.pictures.finish(&mut document)?;
        Ok(document)
    }

    /// The path by which templates can read a file of the book's folder.
    pub fn path_within(&self, file: &Path) -> Result<String> {
        let real = self.files.resolve(file);
        let path = real.and_then(|real| VirtualPath::virtualize(&self.root, &real).ok());
        path.map(|path| path.get_with_slash().into()).ok_or_else(|| {
            Error::bad_input("it is outside the book's folder")
                .at(file.display())
                .help(OUTSIDE_HELP)
        })
    }

    /// The author's files that templates have asked for, whether or not they exist.
    pub fn files_read(&self) -> Vec<PathBuf> {
        lock(&self.read).iter().cloned().collect()
    }

    /// A file's path as the author would name it.
    fn shown(&self, path: &VirtualPath) -> PathBuf {
        self.folder.join(path.get_without_slash())
    }

    /// A file's name among the templates, if it lies there.
    fn template_name<'a>(&self, path: &'a VirtualPath) -> Option<&'a str> {
        let folder = self.own_templates.as_ref().map_or(BUILT_IN, VirtualPath::get_without_slash);
        let name = path.get_without_slash().strip_prefix(folder)?;
        if folder.is_empty() { Some(name) } else { name.strip_prefix('/') }
    }

    fn bytes(&self, id: FileId) -> FileResult<Bytes> {
        if *id.root() != VirtualRoot::Project {
            return Err(refusal("packages are not loaded; copy the file into the book's folder"));
        }
        let name = self.template_name(id.vpath());
        if let Some(bytes) = name.and_then(|name| self.provided.get(name)) {
            return Ok(bytes.clone());
        }
        let ours = name.and_then(embedded);
        if let Some(ours) = ours.clone().filter(|_| self.own_templates.is_none()) {
            return Ok(ours);
        }
        match self.read_own(id.vpath()) {
            Err(missing @ FileError::NotFound(_)) => ours.ok_or(missing),
            other => other,
        }
    }

    fn read_own(&self, path: &VirtualPath) -> FileResult<Bytes> {
        let shown = self.shown(path);
        lock(&self.read).insert(shown.clone());
        let real = self.files.resolve(&shown).ok_or_else(|| FileError::NotFound(shown.clone()))?;
        if !real.starts_with(&self.root) {
            return Err(refusal(&format!(
                "{} is a link that leads outside the book's folder",
                shown.display()
            )));
        }
        let bytes =
            self.files.read(&real, INPUT_LIMIT_MIB).map_err(|error| refusal(&error.cause))?;
        if path.extension() != Some("typ") {
            return Ok(self.pictures.for_own_typst(Bytes::new(bytes)));
        }
        files::decode(&bytes).map(Bytes::from_string).map_err(|_| FileError::InvalidUtf8)
    }
}

impl typst::World for World {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.fonts.book
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        if let Some(source) = lock(&self.sources).iter().find(|source| source.id() == id) {
            return Ok(source.clone());
        }
        let source = parsed(id, self.bytes(id)?.as_str()?);
        lock(&self.sources).push(source.clone());
        Ok(source)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        self.bytes(id)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index)
    }

    /// There is no date: the same files must give the same book on any day.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}

/// Each edition and each keystroke in the studio has its own world, with the same templates.
#[comemo::memoize]
fn parsed(id: FileId, text: &str) -> Source {
    Source::new(id, text.into())
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("our data is plain")
}

fn embedded(name: &str) -> Option<Bytes> {
    TEMPLATES.iter().find(|it| it.0 == name).map(|&(_, text)| Bytes::new(text))
}

fn template_id(own_templates: Option<&VirtualPath>, name: &str) -> FileId {
    let folder = own_templates.map_or(BUILT_IN, VirtualPath::get_without_slash);
    let path = VirtualPath::new(format!("{folder}/{name}")).expect("the folder was a path already");
    RootedPath::new(VirtualRoot::Project, path).intern()
}

fn refusal(cause: &str) -> FileError {
    FileError::Other(Some(cause.into()))
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
