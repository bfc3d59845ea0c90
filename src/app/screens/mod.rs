//! What fills the terminal under any layers.

mod bookmark;
mod lesson;
mod open;
mod page;
mod page_offers;
mod page_text;
mod sandbox;

pub use lesson::LessonScreen;
pub use open::OpenScreen;
pub use sandbox::SandboxScreen;
