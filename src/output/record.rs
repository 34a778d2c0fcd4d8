//! The hidden file in which an output folder lists the files that we wrote there.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::files::{self, INPUT_LIMIT_MIB};

/// What a group of files was made from. Books and boards each have their own kind.
pub trait Source: Clone + Serialize + DeserializeOwned {
    /// The name of the record.
    const RECORD: &str;
    /// What the record says about the whole folder.
    type Owner: Clone + Serialize + DeserializeOwned;
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<S: Source> {
    pub owner: S::Owner,
    pub groups: Vec<Group<S>>,
}

/// Files that were made together, and go out of date together.
#[derive(Clone, Serialize, Deserialize)]
pub struct Group<S> {
    pub source: S,
    /// Each file's name inside the folder, and the digest of the bytes that we wrote.
    pub files: BTreeMap<String, String>,
}

impl<S: Source> Record<S> {
    /// The record in a folder. A damaged one counts as none, so that it cannot cause a file to be
    /// removed.
    pub fn read(folder: &Path) -> Option<Self> {
        let bytes = files::read_bytes(&folder.join(S::RECORD), INPUT_LIMIT_MIB).ok()?;
        let is_inside = |name: &str| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        serde_json::from_slice(&bytes).ok().filter(|record: &Self| record.names().all(is_inside))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.groups.iter().flat_map(|group| group.files.keys()).map(String::as_str)
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("a record holds only text")
    }
}

/// The SHA-256 of some bytes, in hexadecimal.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    hexadecimal(&Sha256::digest(bytes))
}

/// The same for a file of any size, if it is a file and can be read.
pub fn digest_of_file(path: &Path) -> Option<String> {
    let mut file = File::open(Some(path).filter(|path| path.is_file())?).ok()?;
    let (mut hasher, mut buffer) = (Sha256::new(), vec![0; 1 << 16]);
    loop {
        match file.read(&mut buffer) {
            Ok(0) => return Some(hexadecimal(&hasher.finalize())),
            Ok(length) => hasher.update(&buffer[..length]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(_) => return None,
        }
    }
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
