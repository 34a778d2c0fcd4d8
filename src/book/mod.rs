//! The seed file, the lock and the puzzles of a book.
