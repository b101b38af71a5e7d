use crate::{Action, Game, Outcome};

/// The actions that Undo has taken back from a game, with the most recently undone action last.
///
/// The stack is kept outside the [`Game`], so that two games compare equal whatever was undone in them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RedoStack(Vec<Action>);

impl RedoStack {
    /// Calls [`Game::apply`], and records the action that an Undo takes back. Any other change to the
    /// game clears the stack.
    pub fn apply(&mut self, game: &mut Game, action: Action) -> Outcome {
        let last = game.last_action();
        let outcome = game.apply(action);
        match outcome {
            Outcome::Undone => self.0.extend(last),
            Outcome::Moved(_) | Outcome::Continued | Outcome::Restarted | Outcome::Began => self.0.clear(),
            Outcome::Blocked(_) | Outcome::Refused | Outcome::NothingToUndo => {}
        }
        outcome
    }

    /// Repeats the action that was last taken back, if there is one.
    pub fn redo(&mut self, game: &mut Game) -> Option<Outcome> {
        self.0.pop().map(|action| game.apply(action))
    }
}
