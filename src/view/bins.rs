//! Nothing is remembered between frames any more. This is only what the callers still pass around.

#[derive(Clone, Default)]
pub struct Bins {}
