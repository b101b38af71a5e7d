//! The links to a game, a challenge and a position.

use engine::Position;
use saved::Address;

use super::command::LinkKind;
use super::messages::Effect;
use super::notices::Confirmation;
use super::result::Shared;
use super::state::GameState;

/// Some chats cut a message that is longer than this.
const LONG_LINK: usize = 2000;

pub fn copy(state: &GameState, kind: LinkKind, effects: &mut Vec<Effect>) {
    let fragment = match kind {
        LinkKind::Game => state.playing.fragment(),
        LinkKind::Challenge => challenge(state),
        LinkKind::Position => match Position::try_from(state.snapshot().board) {
            Ok(position) => Address::Position(position, None).to_string(),
            Err(_) => return,
        },
    };
    if kind == LinkKind::Game {
        effects.push(Effect::SetAddress(fragment.clone()));
    }
    effects.push(Effect::Copy(kind, fragment));
}

pub fn result(state: &GameState) -> Shared {
    let result = state.result();
    Shared { game: Some(result), puzzle: None, in_a_row: result.in_a_row }
}

/// Returns the fragment of the game's opening, with the score to beat unless Autoplay has played.
pub fn challenge(state: &GameState) -> String {
    let run = state.playing.run();
    let address = Address::challenge(run.game.start());
    match run.game.tally().score - run.game.start().carried.score {
        won if won > 0 && !run.assisted => address.with_score_to_beat(won),
        _ => address.to_string(),
    }
}

pub const fn copied(kind: LinkKind, length: usize) -> Confirmation {
    if length > LONG_LINK { Confirmation::CopiedLongLink } else { Confirmation::Copied(kind) }
}
