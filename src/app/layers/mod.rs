//! What can be open on top of a screen.

mod drawing_pad;
mod editor;
mod field;
mod homework;
mod homework_text;
mod loading;
mod menu;
mod problem_plot;
mod problem_text;
mod problems;
mod quiz;

pub use drawing_pad::DrawingPad;
pub use editor::{Editor, warning_about};
pub use field::Field;
pub use homework::HomeworkPages;
pub use loading::load;
pub use menu::{Item, List, Menu};
pub use problems::{Origin, Problems};
pub use quiz::Quiz;
