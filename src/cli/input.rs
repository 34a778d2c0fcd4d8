//! The INPUT argument: a file in any format we read, a lock, a URL or `-`.
