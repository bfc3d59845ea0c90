//! A ratatui backend that sends few bytes, for learners on slow links.
//!
//! `tile` is a cell as painted, `strokes` finds what has changed, `frame` tries a few ways to send it and keeps
//! the shortest, and `pen` and `style` spell the escape sequences.
//! `wide` knows about characters that take, or may take, two cells.

mod backend;
mod escape;
mod frame;
mod pen;
mod strokes;
mod style;
mod tile;
mod wide;

pub use backend::Painter;
pub use strokes::Erasing;
pub use wide::clear_hidden_cells;
