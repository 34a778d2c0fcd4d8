//! `kakuro build --watch`.
