//! What a board and scoreboard draw. The game and the replay page both produce it.

use engine::{Board, Direction, Status, Tally, Turn};
use leptos::prelude::*;

use crate::pieces::Pieces;
use crate::reactive::{Text, revise, watch};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scene {
    pub board: Board,
    pub tally: Tally,
    pub best: u32,
    pub status: Status,
    /// The move that led here, if there is one to animate.
    pub turn: Option<Turn>,
    /// Filled in by [`Scenery`], from the scene before.
    pub pieces: Pieces,
    /// The way that the latest move was blocked.
    pub blocked: Option<(Direction, Beat)>,
}

/// A CSS animation starts again only when its name changes, so the nudge has two to alternate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Beat(bool);

impl Beat {
    #[must_use]
    pub const fn next(self) -> Self {
        Self(!self.0)
    }

    pub const fn class(self) -> &'static str {
        if self.0 { "tick" } else { "tock" }
    }
}

type Part = (Text, Box<dyn Fn(&Scene) -> String + Send + Sync>);

/// The current scene, and the texts derived from it.
///
/// A board has some seventy of those, and a move changes a third. One effect that revises them all
/// costs far less than seventy that each subscribe.
#[derive(Clone, Copy)]
pub struct Scenery {
    scene: Memo<Scene>,
    parts: StoredValue<Vec<Part>>,
}

impl Scenery {
    pub fn new(derive: impl Fn() -> Scene + Send + Sync + 'static) -> Self {
        let scene = Memo::new(move |last: Option<&Scene>| {
            let scene = derive();
            Scene {
                pieces: last.map(|last| last.pieces).unwrap_or_default().follow(scene.board, scene.turn),
                ..scene
            }
        });
        let scenery = Self { scene, parts: StoredValue::default() };
        watch(move || {
            let scene = scenery.get();
            scenery
                .parts
                .with_value(|parts| parts.iter().for_each(|(text, derive)| revise(*text, derive(&scene))));
        });
        scenery
    }

    /// Reads the scene, and subscribes to it.
    pub fn get(self) -> Scene {
        self.scene.get()
    }

    /// Text for a part of the page that is never removed.
    pub fn text(self, derive: impl Fn(&Scene) -> String + Send + Sync + 'static) -> Text {
        self.add(Box::new(derive))
    }

    fn add(self, derive: Box<dyn Fn(&Scene) -> String + Send + Sync>) -> Text {
        let text = RwSignal::new(derive(&untrack(|| self.get())));
        self.parts.write_value().push((text, derive));
        text
    }
}
