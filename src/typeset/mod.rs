//! From a book to finished PDF files.
