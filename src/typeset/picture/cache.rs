//! Pictures that have been worked on, kept for the next edition or the studio's next keystroke.
//!
//! Typst's own cache will not do, as it is emptied after every book.

use std::any::Any;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use typst::utils::hash128;

use crate::Result;

/// Room for a few large photos, or for a hundred pictures at the size of a page.
const MOST_BYTES: usize = 200 << 20;

/// Its entries, with the one that was used longest ago first.
pub struct Cache(Vec<Entry>);

struct Entry {
    key: u128,
    value: Box<dyn Any + Send>,
    bytes: usize,
}

impl Cache {
    /// Work is done under this lock, so that two threads never hold two whole photos at once.
    pub fn lock() -> MutexGuard<'static, Self> {
        static CACHE: Mutex<Cache> = Mutex::new(Cache(Vec::new()));
        CACHE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The value for `key`. If it is not here, `make` gives it, and the bytes that it takes.
    pub fn get<T: Any + Clone + Send>(
        &mut self,
        key: impl Hash,
        make: impl FnOnce(&mut Self) -> Result<(T, usize)>,
    ) -> Result<T> {
        let key = hash128(&(key, std::any::TypeId::of::<T>()));
        let entry = match self.0.iter().position(|entry| entry.key == key) {
            Some(index) => self.0.remove(index),
            None => {
                make(self).map(|(value, bytes)| Entry { key, value: Box::new(value), bytes })?
            }
        };
        let value = entry.value.downcast_ref::<T>().expect("its type is in its key").clone();
        self.0.push(entry);
        // The largest go first: they are decoded files, which a finished picture no longer needs.
        while self.0.len() > 1 && self.0.iter().map(|it| it.bytes).sum::<usize>() > MOST_BYTES {
            let older = &self.0[..self.0.len() - 1];
            let is_large = |entry: &Entry| entry.bytes > MOST_BYTES / 8;
            self.0.remove(older.iter().position(is_large).unwrap_or(0));
        }
        Ok(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_done_once_until_its_room_is_needed() {
        let (mut cache, mut made) = (Cache(Vec::new()), Vec::new());
        for key in ['s', 'A', 'B', 's', 'A', 'C', 's', 'A', 'B'] {
            let make = |_: &mut Cache| {
                made.push(key);
                Ok((key, if key == 's' { 1 } else { MOST_BYTES * 2 / 5 }))
            };
            assert_eq!(cache.get(key, make).unwrap(), key);
        }
        assert_eq!(made, ['s', 'A', 'B', 'C', 'B']);
    }
}
