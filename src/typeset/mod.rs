//! From a book to finished PDF files.

mod cover;
mod finish;
mod picture;
mod preflight;
mod printer;
