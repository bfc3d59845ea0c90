//! Pictures: their snapshots, and that they never lie.
