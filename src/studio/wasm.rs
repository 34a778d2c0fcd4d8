//! The static site's host: a web worker, with the book's files in its memory.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use wasm_bindgen::prelude::wasm_bindgen;

use super::host::{BuildProgress, Host};
use super::message::File;
use super::request::Studio;
use crate::build::Outputs;
use crate::folder::{Folder, Memory};
use crate::{Result, typeset};

#[wasm_bindgen]
extern "C" {
    pub type ProgressListener;

    #[wasm_bindgen(method)]
    fn progress(this: &ProgressListener, stage: &str, done: usize, total: usize);
}

/// The studio with one book's files.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    studio: Studio,
    files: Arc<Memory>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file to the book's folder.
    pub fn hold(&mut self, name: &str, bytes: Vec<u8>) {
        Arc::make_mut(&mut self.files).insert(name, bytes);
    }

    pub fn answer(
        &mut self,
        seed_file: &str,
        message: &[u8],
        listener: &ProgressListener,
    ) -> Vec<u8> {
        let host = Browser { seed_file: Path::new(seed_file), files: &self.files, listener };
        self.studio.answer(&host, message)
    }
}

/// The font files that the last request lacked.
#[wasm_bindgen(js_name = wantedFonts)]
pub fn wanted_fonts() -> Vec<String> {
    typeset::wanted_fonts()
}

#[wasm_bindgen(js_name = supplyFont)]
pub fn supply_font(name: &str, bytes: Vec<u8>) {
    typeset::supply_font(name, bytes);
}

struct Browser<'a> {
    seed_file: &'a Path,
    files: &'a Arc<Memory>,
    listener: &'a ProgressListener,
}

impl Host for Browser<'_> {
    fn seed_file(&self) -> &Path {
        self.seed_file
    }

    fn folder(&self) -> Arc<dyn Folder> {
        self.files.clone()
    }

    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let Some(folder) = self.files.resolve(folder) else { return Vec::new() };
        let is_inside = |path: &&Path| Path::new("/").join(path).starts_with(&folder);
        self.files.files().map(|(path, _)| path).filter(is_inside).map(PathBuf::from).collect()
    }

    fn names_in_folder(&self) -> Vec<String> {
        self.files.files().map(|(path, _)| path.to_string_lossy().into()).collect()
    }

    /// The page stores them, and they are held from the next request on.
    fn keep(&self, _: &[File]) -> Result<()> {
        Ok(())
    }

    fn deliver(&self, _: &Outputs, _: &mut Vec<String>) -> Result<Option<PathBuf>> {
        Ok(None)
    }

    fn progress(&self, BuildProgress { stage, done, total }: BuildProgress) {
        self.listener.progress(stage, done, total);
    }

    /// The page cancels by ending the worker.
    fn is_cancelled(&self) -> bool {
        false
    }
}
