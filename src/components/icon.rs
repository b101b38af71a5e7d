use engine::Direction;
use leptos::prelude::*;

/// A line drawing, on a grid of 24.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(&'static str);

impl Icon {
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const RESTART: Self = Self("M4.5 13a7.6 7.6 0 1 0 2-6.2L4 9.5M4 4.5v5h5");
    pub const REVIEW: Self = Self("M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0m11.5 5L20 20");
    pub const GAMES: Self = Self("M6 20v-8M12 20V4M18 20V9");
    pub const HELP: Self =
        Self("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m6.5-2.5a2.5 2.5 0 1 1 3.6 2.3q-1.1.5-1.1 1.7M12 17v.1");
    pub const SETTINGS: Self = Self("M4 8h16M4 16h16M15 5v6M9 13v6");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const LEARN: Self = Self("m2 9 10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5");
    pub const SHARE: Self = Self("M8 10H5v10h14V10h-3M12 14V3M9 6l3-3 3 3");
    pub const MORE: Self = Self("M4.5 12h1M11.5 12h1M18.5 12h1M5 11.5v1M12 11.5v1M19 11.5v1");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10");
    pub const REDO: Self = Self("m15 4 5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14");
    pub const HINT: Self = Self("M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4");
    pub const COACH: Self = Self("M4 5h16v11h-9l-4 4v-4H4zM8.5 10.5h7");
    pub const PLAY: Self = Self("M7 4.5v15L19 12z");
    pub const TODAY: Self = Self("M4 6h16v14H4zM4 11h16M8 3v4M16 3v4");
    pub const OPEN: Self = Self("M3 5h6l2 3h10v11H3z");
    pub const LINK: Self = Self("M10 7H8a5 5 0 0 0 0 10h2M14 7h2a5 5 0 0 1 0 10h-2M9 12h6");
    pub const FLAG: Self = Self("M5 21V4h14l-3 4.5 3 4.5H5");
    pub const GRID: Self = Self("M4 4h16v16H4zM4 12h16M12 4v16");
    pub const SAVE: Self = Self("M5 20h14M12 4v11M7 10l5 5 5-5");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const EDIT: Self = Self("m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5");
    pub const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub const PREVIOUS: Self = Self("m9 6-6 6 6 6M13 8h8v8h-8z");
    pub const LAST: Self = Self("m7 5 7 7-7 7M18 5v14");

    pub const fn arrow(direction: Direction) -> Self {
        Self(match direction {
            Direction::Up => "m5 15 7-7 7 7",
            Direction::Down => "m5 9 7 7 7-7",
            Direction::Left => "m15 5-7 7 7 7",
            Direction::Right => "m9 5 7 7-7 7",
        })
    }

    pub fn view(self) -> impl IntoView {
        view! {
            <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d=self.0></path>
            </svg>
        }
    }
}
