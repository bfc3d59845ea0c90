//! Each kind of screen.
