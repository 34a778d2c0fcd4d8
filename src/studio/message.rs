//! What the page and the library send each other: a line of JSON, then the bytes of its files.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// A file, named from the book's folder with `/` between the parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Head<T> {
    body: T,
    /// Each file's name and length.
    #[serde(default)]
    files: Vec<(String, usize)>,
}

pub fn read<T: DeserializeOwned>(message: &[u8]) -> Result<(T, Vec<File>)> {
    let mut parts = message.splitn(2, |&byte| byte == b'\n');
    let (head, mut rest) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let head: Head<T> = serde_json::from_slice(head).map_err(malformed)?;
    let files = head.files.into_iter().map(|(name, length)| {
        let bytes = rest.split_off(..length).ok_or_else(|| malformed("it is cut short"))?;
        Ok(File { name, bytes: bytes.to_vec() })
    });
    Ok((head.body, files.collect::<Result<_>>()?))
}

pub fn write(body: &impl Serialize, files: &[File]) -> Vec<u8> {
    let lengths = files.iter().map(|file| (file.name.clone(), file.bytes.len())).collect();
    let mut message =
        serde_json::to_vec(&Head { body, files: lengths }).expect("our data is plain");
    message.push(b'\n');
    files.iter().for_each(|file| message.extend(&file.bytes));
    message
}

fn malformed(cause: impl std::fmt::Display) -> Error {
    Error::bad_input(format!("the studio cannot read this request: {cause}"))
        .help("reload the page")
}
