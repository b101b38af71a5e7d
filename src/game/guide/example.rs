//! A board before and after an action, as the engine plays it.

use engine::{Action, Board, Direction, Game, Outcome, Seed, Start};
use leptos::prelude::*;

use crate::components::Miniature;

#[derive(Clone, Copy)]
pub struct Example {
    pub before: Board,
    pub after: Board,
    pub outcome: Outcome,
}

impl Example {
    /// Plays `actions` from the position with that code, and keeps the boards around the last one.
    pub fn new(code: &str, actions: &[Action]) -> Self {
        let position = code.parse().expect("the guide's positions are valid");
        let mut game = Game::new(Start::at(position, Seed(1)));
        let steps = actions.iter().map(|&action| (game.board(), game.apply(action)));
        let (before, outcome) = steps.last().expect("an example has an action");
        Self { before, after: game.board(), outcome }
    }

    /// Makes one move, shown with its new tile.
    pub fn turn(code: &str, direction: Direction) -> Self {
        Self::new(code, &[Action::Move(direction)])
    }

    /// Makes one move, shown before its new tile lands.
    pub fn slide(code: &str, direction: Direction) -> Self {
        let example = Self::turn(code, direction);
        Self { after: example.before.slide(direction).map_or(example.before, |slide| slide.board), ..example }
    }

    pub const fn points(self) -> u32 {
        if let Outcome::Moved(turn) = self.outcome { turn.slide.points } else { 0 }
    }

    /// Returns the two boards over a caption. `holds` is the caption's claim, checked against the
    /// engine. The build fails if it is false.
    pub fn figure(self, caption: String, holds: bool) -> AnyView {
        assert!(holds, "the guide says “{caption}”, which is untrue of {} and {}", self.before, self.after);
        view! {
            <figure>
                <Miniature board=self.before />
                <Miniature board=self.after />
                <figcaption>{caption}</figcaption>
            </figure>
        }
        .into_any()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "untrue")]
    fn a_false_caption_fails_the_build() {
        let example = Example::slide("1200000000000000", Direction::Right);
        example.figure("They merge.".into(), example.points() > 0);
    }
}
