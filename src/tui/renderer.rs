//! Passes whole frames through ratatui's `Terminal` to our painter, and hands back the bytes to send.

use super::paint::{self, Erasing, Painter};
use ratatui::Terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use std::io;
use std::ops::Range;

pub struct Renderer {
    terminal: Terminal<Painter>,
    must_clear: bool,
}

impl Renderer {
    pub fn new(erasing: Erasing) -> io::Result<Renderer> {
        Ok(Renderer { terminal: Terminal::new(Painter::new(Size::new(1, 1), erasing))?, must_clear: true })
    }

    /// The next frame clears the screen and paints it all.
    pub fn forget(&mut self) {
        self.must_clear = true;
    }

    /// `table_rows` may have moved up by one since the last frame.
    pub fn render(&mut self, mut buffer: Buffer, table_rows: Range<usize>) -> io::Result<Vec<u8>> {
        // ratatui would not report a hidden cell that comes into view unchanged.
        paint::clear_hidden_cells(&mut buffer);
        if self.must_clear || buffer.area.as_size() != self.terminal.size()? {
            self.terminal.backend_mut().resize(buffer.area.as_size());
            self.terminal.resize(buffer.area)?;
            self.must_clear = false;
        }
        self.terminal.backend_mut().may_scroll(table_rows);
        self.terminal.draw(|frame| *frame.buffer_mut() = buffer)?;
        Ok(self.terminal.backend_mut().take_bytes())
    }
}
