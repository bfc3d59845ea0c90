//! The lab: shared accounts, limits and the shell.
