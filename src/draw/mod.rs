//! One description of a board, and its SVG and PNG.
