//! The browser player: its server and the daily archive.
