//! What a picture shows, in the data's own coordinates. It knows nothing of cells or pixels.

pub use crate::theme::picture::{Fill, Ink};
use std::rc::Rc;

/// Across, then up.
pub type Spot = [f64; 2];

/// The lowest value, then the highest.
pub type Range = (f64, f64);

/// A value at any spot, such as the score z. It is asked about many spots at once.
pub type Surface = Rc<dyn Fn(&[Spot]) -> Vec<f64>>;

pub fn surface(value: impl Fn(Spot) -> f64 + 'static) -> Surface {
    Rc::new(move |spots| spots.iter().map(|&spot| value(spot)).collect())
}

/// The least range that holds every finite value.
pub fn range_of(values: impl IntoIterator<Item = f64>) -> Range {
    let each = values.into_iter().filter(|value| value.is_finite()).map(|value| (value, value));
    each.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 1.0))
}

#[derive(Clone, Default)]
pub struct Figure {
    pub title: String,
    /// Side by side.
    pub panels: Vec<Panel>,
    /// The same all through a run.
    pub legend: Vec<Entry>,
    /// What changes from step to step. `Some` keeps a row for it even while it is empty, so that the axes stay still.
    pub remarks: Option<Vec<Entry>>,
    /// What the picture shows, for someone who cannot see it.
    pub description: String,
}

impl Figure {
    /// A picture that can only say why there is nothing to draw.
    pub fn note(text: String) -> Figure {
        Figure { title: text.clone(), description: text, ..Figure::default() }
    }
}

#[derive(Clone)]
pub enum Panel {
    Plot(Plot),
    /// The same diagram in ever less detail. The first that fits is drawn.
    Diagram(Vec<Diagram>),
    Image(Image),
}

#[derive(Clone)]
pub struct Plot {
    pub title: String,
    pub across: Axis,
    pub up: Axis,
    pub fit: Fit,
    /// Within a layer, later shapes cover earlier ones.
    pub shapes: Vec<Shape>,
}

impl Plot {
    pub fn new(across: Axis, up: Axis, fit: Fit) -> Plot {
        Plot { title: String::new(), across, up, fit, shapes: Vec::new() }
    }

    pub fn line(&mut self, path: Vec<Spot>, pen: Pen) {
        self.shapes.push(Shape::Line { path, pen });
    }

    /// Draws `height` from one end of the axis to the other.
    pub fn function(&mut self, height: impl Fn(f64) -> f64, pen: Pen) {
        let (low, high) = self.across.range;
        let across = (0..=120).map(|part| low + (high - low) * f64::from(part) / 120.0);
        self.line(across.map(|x| [x, height(x)]).collect(), pen);
    }

    pub fn arrow(&mut self, from: Spot, to: Spot, ink: Ink) {
        self.shapes.push(Shape::Arrow { from, to, ink });
    }

    pub fn marker(&mut self, at: Spot, text: impl Into<String>, ink: Ink) {
        self.shapes.push(Shape::Marker { at, text: text.into(), ink, optional: false });
    }

    pub fn label(&mut self, near: Spot, text: impl Into<String>, ink: Ink) {
        self.shapes.push(Shape::Label { near, text: text.into(), ink });
    }

    /// Fills wherever `inside` is at least 0.
    pub fn region(&mut self, inside: Surface, fill: Fill) {
        self.shapes.push(Shape::Area { surface: inside, bands: vec![(0.0, Some(fill))] });
    }
}

#[derive(Clone)]
pub struct Axis {
    pub name: String,
    /// At least this much is shown.
    pub range: Range,
    pub ticks: Ticks,
}

impl Axis {
    pub fn new(name: impl Into<String>, range: Range) -> Axis {
        Axis { name: name.into(), range, ticks: Ticks::Numbers }
    }

    pub fn with(self, ticks: Ticks) -> Axis {
        Axis { ticks, ..self }
    }
}

#[derive(Clone, PartialEq)]
pub enum Ticks {
    Numbers,
    WholeNumbers,
    Named(Vec<(f64, String)>),
}

/// How the ranges are fitted to the room.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// They fill it.
    Chart,
    /// They fill it, and 0 is the bottom edge.
    Bars,
    /// They take about this share of it, leaving room for marks.
    Around(f64),
    /// The same, with a unit as long across as up, so that angles are true.
    TrueToScale(f64),
}

#[derive(Clone)]
pub enum Shape {
    /// Each band begins at a value of the surface, and lasts until the next. `None` lets what is under it show.
    Area {
        surface: Surface,
        bands: Vec<(f64, Option<Fill>)>,
    },
    /// Names the side where the surface is below 0, and the other.
    SideNames {
        surface: Surface,
        names: [String; 2],
    },
    /// Where the surface is 0. If none of that is in view, `if_absent` takes the place of the remarks.
    Contour {
        surface: Surface,
        pen: Pen,
        if_absent: Option<String>,
    },
    Line {
        path: Vec<Spot>,
        pen: Pen,
    },
    /// Measurements from left to right. Swings too quick to draw become a zigzag of the same height.
    History {
        path: Vec<Spot>,
        ink: Ink,
    },
    Arrow {
        from: Spot,
        to: Spot,
        ink: Ink,
    },
    /// The last bar is the present one.
    Bars(Vec<Bar>),
    Points(Points),
    /// A short text right on a spot. If an earlier marker is there, it stands next to that or, if optional, not at all.
    Marker {
        at: Spot,
        text: String,
        ink: Ink,
        optional: bool,
    },
    /// A text in the nearest free room.
    Label {
        near: Spot,
        text: String,
        ink: Ink,
    },
}

impl Shape {
    /// Shapes are drawn layer by layer, so that nothing covers a point and labels take only the room that is left.
    pub fn layer(&self) -> usize {
        match self {
            Shape::Area { .. } | Shape::Bars(_) => 0,
            Shape::Contour { .. } | Shape::Line { .. } | Shape::History { .. } | Shape::Arrow { .. } => 1,
            Shape::Marker { .. } => 2,
            Shape::Points(_) => 3,
            Shape::Label { .. } => 4,
            Shape::SideNames { .. } => 5,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    Solid(Ink),
    /// Where something was.
    Dashed,
    /// A guide for the eye.
    Dotted(Ink),
    Double(Ink),
}

impl Pen {
    pub fn ink(self) -> Ink {
        match self {
            Pen::Solid(ink) | Pen::Dotted(ink) | Pen::Double(ink) => ink,
            Pen::Dashed => Ink::Faint,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Bar {
    pub across: Range,
    pub height: f64,
}

#[derive(Clone, Default)]
pub struct Points {
    pub all: Vec<Point>,
    /// These get brackets.
    pub marked: Vec<Spot>,
    pub show_wrong: bool,
    /// False where the plot is a slice or a projection, so that a point need not lie on the side that it is given.
    pub on_their_sides: bool,
}

#[derive(Clone, Copy)]
pub struct Point {
    pub at: Spot,
    pub y: u8,
    pub prediction: u8,
    pub held_out: bool,
}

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

/// A square of pixels, row by row from the top.
#[derive(Clone)]
pub struct Image {
    pub title: String,
    /// Stands between this image and the one before, when all are shown.
    pub sign: &'static str,
    pub side: usize,
    /// Ink from 0 to 1, or weights from -1 to 1. With none, the image only keeps its room.
    pub pixels: Vec<f64>,
    pub is_weights: bool,
    pub pen: Option<usize>,
    /// Left out where there is no room for all.
    pub optional: bool,
}

impl Image {
    /// Only 0 itself is blank.
    pub fn fill(&self, value: f64) -> Fill {
        use crate::theme::picture::{GREYS, WEIGHTS};
        let strength = |bands: usize| ((value.abs() * bands as f64).ceil() as usize).min(bands);
        if !self.is_weights {
            Fill::Grey(strength(GREYS - 1))
        } else if value < 0.0 {
            Fill::Weight(WEIGHTS / 2 - strength(WEIGHTS / 2))
        } else {
            Fill::Weight(WEIGHTS / 2 + strength(WEIGHTS / 2))
        }
    }
}

#[derive(Clone)]
pub struct Entry {
    pub key: Key,
    pub text: String,
    /// Left out first where there is no room for all.
    pub optional: bool,
}

impl Entry {
    pub fn new(key: Key, text: impl Into<String>) -> Entry {
        Entry { key, text: text.into(), optional: false }
    }

    pub fn words(text: impl Into<String>) -> Entry {
        Entry::new(Key::None, text)
    }

    pub fn optional(self) -> Entry {
        Entry { optional: true, ..self }
    }
}

/// The mark that an entry of the legend explains.
#[derive(Clone, PartialEq)]
pub enum Key {
    None,
    Class(u8),
    HeldOut,
    Wrong,
    Marked,
    /// Both classes in one place. Shown only where that happens.
    Mix,
    Line(Pen),
    Marker(&'static str, Ink),
    /// A word, then fills from its end of a scale to the entry's.
    Scale(String, Vec<Fill>),
}

/// The fill of the band that holds `value`.
pub fn band_of(value: f64, bands: &[(f64, Option<Fill>)]) -> Option<Fill> {
    bands.iter().rfind(|(start, _)| value >= *start)?.1
}
