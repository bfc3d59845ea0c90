//! Labelled boxes and the wires between them.

use crate::theme::picture::Fill;

/// Columns of boxes, read from left to right.
#[derive(Clone)]
pub struct Diagram {
    pub columns: Vec<Column>,
}

#[derive(Clone)]
pub struct Column {
    /// How it is joined to the column on its left.
    pub link: Link,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    None,
    /// A sign before each box.
    Sign(&'static str),
    /// A short arrow into each box.
    Arrow,
    /// A wire from every box to every box.
    Wires,
}

#[derive(Clone)]
pub struct Node {
    pub caption: String,
    /// An empty text leaves a gap in the column.
    pub text: String,
    pub fill: Fill,
}
