//! Where things go on a screen of a given size.

use fourward::{Cell, Rules};
use ratatui::layout::{Position, Rect, Size};
use std::ops::Range;

/// The smallest screen that can be played on.
pub const MINIMUM: Size = Size::new(20, 9);

const PANEL_WIDTH: u16 = 30;
const PANEL_HEIGHT: u16 = 14;
/// Between the board and the panel.
const GAP: u16 = 3;
/// The width of the row numbers of a board without gravity.
const ROW_LABELS: u16 = 3;

/// How large cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// From one cell to the next.
    pub pitch: Size,
    pub disc: Size,
}

const fn scale(pitch: (u16, u16), disc: (u16, u16)) -> Scale {
    Scale { pitch: Size::new(pitch.0, pitch.1), disc: Size::new(disc.0, disc.1) }
}

/// From the largest down.
const SCALES: [Scale; 7] = [
    scale((11, 5), (9, 5)),
    scale((6, 3), (5, 3)),
    scale((5, 2), (3, 1)),
    scale((4, 2), (3, 1)),
    scale((4, 1), (3, 1)),
    scale((3, 1), (3, 1)),
    scale((2, 1), (2, 1)),
];

/// The cells on the screen. A board that is too large shows the part around the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub scale: Scale,
    /// The frame, with every visible cell.
    pub area: Rect,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub grid: Grid,
    pub panel: Option<Rect>,
    /// Whose turn it is, and the latest message.
    pub status: Rect,
    pub buttons: Rect,
}

impl Layout {
    /// The layout with the largest cells, or `None` on a screen below [`MINIMUM`]. The view scrolls
    /// no further from `previous` than it must to show `focus`.
    pub fn new(screen: Rect, rules: Rules, focus: Cell, previous: Option<&Grid>) -> Option<Layout> {
        if screen.width < MINIMUM.width || screen.height < MINIMUM.height {
            return None;
        }
        let labels = if rules.has_gravity() { 0 } else { ROW_LABELS };
        // Above the board: the disc in hand, and the column numbers.
        let above = if rules.has_gravity() { 2 } else { 1 };
        let button_rows = if screen.width >= 64 || screen.height < 14 { 1 } else { 2 };
        let status_rows = 2;
        let free_rows = screen.height - above - status_rows - button_rows;
        let fit = |scale: Scale, beside: u16| {
            let free_width = screen.width.saturating_sub(labels + beside + scale.margins());
            let columns = usize::from(free_width / scale.pitch.width).min(rules.width());
            (columns, usize::from(free_rows / scale.pitch.height).min(rules.height()))
        };
        let whole = |scale, beside| fit(scale, beside) == (rules.width(), rules.height());
        let beside_panel = PANEL_WIDTH + GAP;
        // The largest discs are not worth the panel, but round ones are.
        let scale = SCALES
            .into_iter()
            .find(|&scale| whole(scale, if scale == SCALES[0] { beside_panel } else { 0 }))
            .unwrap_or(SCALES[SCALES.len() - 1]);
        let has_panel =
            fit(scale, beside_panel).0 == rules.width() && free_rows >= PANEL_HEIGHT - 2;
        let (columns, rows) = fit(scale, 0);

        let width = columns as u16 * scale.pitch.width + scale.margins();
        let height = rows as u16 * scale.pitch.height;
        let all_width = labels + width + if has_panel { beside_panel } else { 0 };
        let body = if has_panel { (above + height).max(PANEL_HEIGHT) } else { above + height };
        let body = body.min(above + free_rows);
        let spare = above + free_rows - body;
        let breath = u16::from(spare > 0);
        let left = (screen.width - all_width) / 2;
        let top = (spare - breath) / 2;
        let area =
            Rect::new(left + labels, top + above + (body - above - height) / 2, width, height);
        let status = Rect::new(0, top + body + breath, screen.width, status_rows);
        Some(Layout {
            grid: Grid {
                scale,
                area,
                columns: window(previous.map(|g| &g.columns), columns, focus.column, rules.width()),
                rows: window(previous.map(|g| &g.rows), rows, focus.row, rules.height()),
            },
            panel: has_panel.then(|| Rect::new(area.right() + GAP, top, PANEL_WIDTH, body)),
            status,
            buttons: Rect::new(0, screen.height - button_rows, screen.width, button_rows),
        })
    }
}

fn window(before: Option<&Range<usize>>, size: usize, focus: usize, all: usize) -> Range<usize> {
    let start = before.map_or(focus.saturating_sub(size / 2), |range| range.start);
    let start = start.clamp((focus + 1).saturating_sub(size), focus).min(all - size);
    start..start + size
}

impl Scale {
    /// What the frame adds to the width of its cells.
    fn margins(self) -> u16 {
        2 + self.pitch.width - self.disc.width
    }
}

impl Grid {
    /// Where the disc of a visible cell is drawn.
    pub fn disc(&self, cell: Cell) -> Rect {
        let Scale { pitch, disc } = self.scale;
        let across = (cell.column - self.columns.start) as u16 * pitch.width;
        let down = (self.rows.end - 1 - cell.row) as u16 * pitch.height;
        let x = self.area.x + 1 + pitch.width - disc.width + across;
        Rect::new(x, self.area.y + down, disc.width, disc.height)
    }

    /// The cell under a point. With `whole_column`, any height counts.
    pub fn cell_at(&self, at: Position, whole_column: bool) -> Option<Cell> {
        let y = if whole_column { self.area.y } else { at.y };
        if !self.area.contains(Position::new(at.x, y)) {
            return None;
        }
        let across = (at.x - self.area.x).saturating_sub(self.scale.margins() / 2);
        let column = self.columns.start + usize::from(across / self.scale.pitch.width);
        let down = usize::from((y - self.area.y) / self.scale.pitch.height);
        Some(Cell::new(column.min(self.columns.end - 1), self.rows.end - 1 - down))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_size_shows_the_focus_on_screen_and_finds_it_by_mouse() {
        let boards = [(1, 1), (7, 6), (9, 4), (32, 1), (1, 32), (15, 15), (32, 32)];
        for (width, height) in boards {
            let falling = Rules::new(width, height, 4).unwrap();
            for rules in [falling, falling.without_gravity()] {
                for (columns, rows) in
                    (20..200).step_by(3).flat_map(|x| (9..70).map(move |y| (x, y)))
                {
                    let screen = Rect::new(0, 0, columns, rows);
                    for focus in [Cell::new(0, 0), Cell::new(width - 1, height - 1)] {
                        let layout = Layout::new(screen, rules, focus, None).unwrap();
                        let parts = [layout.grid.area, layout.status, layout.buttons];
                        for part in parts.into_iter().chain(layout.panel) {
                            assert_eq!(screen.intersection(part), part, "{rules} on {screen}");
                        }
                        assert!(layout.grid.area.bottom() <= layout.status.y);
                        assert!(layout.status.bottom() <= layout.buttons.y);
                        for at in layout.grid.disc(focus).positions() {
                            assert_eq!(layout.grid.cell_at(at, false), Some(focus));
                        }
                    }
                }
            }
        }
    }
}
