//! Puzzles as text: reading every format we know, and writing ours.
