//! Passes whole frames through ratatui's `Terminal` to our painter, and hands back the bytes to send.

use super::paint::{self, Erasing, Painter};
use ratatui::Terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::io;
use std::ops::Range;

pub struct Renderer {
    terminal: Terminal<Painter>,
    last_frame: Buffer,
    must_clear: bool,
}

impl Renderer {
    pub fn new(erasing: Erasing) -> io::Result<Renderer> {
        let last_frame = Buffer::empty(Rect::new(0, 0, 1, 1));
        let terminal = Terminal::new(Painter::new(last_frame.area.as_size(), erasing))?;
        Ok(Renderer { terminal, last_frame, must_clear: true })
    }

    /// The next frame clears the screen and paints it all.
    pub fn forget(&mut self) {
        self.must_clear = true;
    }

    pub fn last_frame(&self) -> &Buffer {
        &self.last_frame
    }

    /// `table_rows` may have moved up by one since the last frame.
    pub fn render(&mut self, mut buffer: Buffer, table_rows: Range<usize>) -> io::Result<Vec<u8>> {
        // ratatui would not report a hidden cell that comes into view unchanged.
        paint::clear_hidden_cells(&mut buffer);
        if self.must_clear || buffer.area != self.last_frame.area {
            self.terminal.backend_mut().resize(buffer.area.as_size());
            self.terminal.resize(buffer.area)?;
            self.must_clear = false;
        }
        self.terminal.backend_mut().may_scroll(table_rows);
        self.terminal.draw(|frame| frame.buffer_mut().clone_from(&buffer))?;
        self.last_frame = buffer;
        Ok(self.terminal.backend_mut().take_bytes())
    }
}
