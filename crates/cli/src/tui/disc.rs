//! Round shapes out of characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, BorderType, Widget};

const LOWER_EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Fills the ellipse that fits `area`, whose height is odd. With `ink` and `paper` both the
/// terminal's own colours, the ellipse is solid in the colour of text.
pub fn fill(buffer: &mut Buffer, area: Rect, ink: Color, paper: Color) {
    let style = Style::new().fg(ink).bg(paper);
    let solid = if ink == Color::Reset { Style::new().reversed() } else { Style::new().bg(ink) };
    let middle = area.top() + area.height / 2;
    for at in area.positions() {
        let across = 0.93 * (f32::from(2 * (at.x - area.x) + 1) / f32::from(area.width) - 1.0);
        // The radius is a little short, which keeps the discs of neighbouring rows apart.
        let reach = (f32::from(area.height) / 2.0 - 0.18) * (1.0 - across * across).sqrt();
        let covered = reach + 0.5 - f32::from(at.y.abs_diff(middle));
        let eighths = (covered.clamp(0.0, 1.0) * 8.0).round() as usize;
        let (symbol, style) = match eighths {
            _ if at.y == middle => (" ", solid),
            8 => (" ", solid),
            0 => (" ", style),
            _ if at.y < middle => (LOWER_EIGHTHS[eighths], style),
            // There are no upper eighths, so the lower half is drawn as what the disc leaves out.
            _ if ink == Color::Reset => (LOWER_EIGHTHS[8 - eighths], solid),
            _ => (LOWER_EIGHTHS[8 - eighths], Style::new().fg(paper).bg(ink)),
        };
        if let Some(cell) = buffer.cell_mut(at) {
            cell.reset();
            cell.set_symbol(symbol).set_style(style);
        }
    }
}

/// Draws a ring, which tells a side's discs from solid ones where there is no colour.
pub fn outline(buffer: &mut Buffer, area: Rect) {
    if area.height > 1 {
        Block::bordered().border_type(BorderType::Rounded).render(area, buffer);
    }
}
