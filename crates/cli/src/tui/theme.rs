//! Colours. Nothing is told by colour alone, so they can all be left out.

use fourward::{Rules, Side};
use ratatui::style::{Color, Style};

/// Colours come from the fixed part of the 256-colour palette, which no terminal theme changes.
pub struct Theme {
    pub colour: bool,
}

impl Theme {
    pub fn from_environment() -> Theme {
        Theme { colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) }
    }

    fn pick(&self, index: u8) -> Color {
        if self.colour { Color::Indexed(index) } else { Color::Reset }
    }

    pub fn frame(&self, rules: Rules) -> Color {
        self.pick(if rules.has_gravity() { 26 } else { 23 })
    }

    pub fn hole(&self, pointed_at: bool) -> Color {
        self.pick(if pointed_at { 238 } else { 233 })
    }

    pub fn disc(&self, side: Side) -> Color {
        self.pick(if side == Side::First { 220 } else { 160 })
    }

    /// A stone that is no part of the winning line.
    pub fn faded_disc(&self, side: Side) -> Color {
        self.pick(if side == Side::First { 136 } else { 88 })
    }

    /// A side's letter, on its disc. Without colour, the first side's discs are solid.
    pub fn letter(&self, side: Side) -> Style {
        let ink = self.pick(if side == Side::First { 16 } else { 231 });
        let style = Style::new().fg(ink).bg(self.disc(side)).bold();
        if !self.colour && side == Side::First { style.reversed() } else { style }
    }

    /// Marks on an empty hole.
    pub fn mark(&self) -> Style {
        Style::new().fg(self.pick(231)).bold()
    }

    pub fn accent(&self) -> Style {
        Style::new().fg(self.pick(33)).bold()
    }

    pub fn quiet(&self) -> Style {
        Style::new().fg(self.pick(244))
    }

    pub fn warning(&self) -> Style {
        Style::new().fg(self.pick(166)).bold()
    }
}
