//! What each row of Your games says.

use engine::Board;

use crate::library::{GameId, Record};
use crate::review::model::state::ReviewState;
use crate::text::{self, list, t};

/// The list grows by this many rows at a time, so that it opens at once however many games there are.
const PAGE: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: GameId,
    pub board: Board,
    pub score: u32,
    pub details: String,
    pub is_best: bool,
    pub is_over: bool,
    /// A result of an older release has no moves, and cannot be opened.
    pub has_moves: bool,
    pub is_deleted: bool,
}

/// Returns the rows that are shown, with the latest first, and whether there are more.
pub fn shown(ReviewState { mode, session, .. }: &ReviewState) -> (Vec<Row>, bool) {
    let Some(list) = mode.list() else { return Default::default() };
    let (games, most) = (&session.library.games, PAGE * (list.more_pages + 1));
    let mut shown = Vec::from_iter(games.listed().rev().take(most + 1).chain(&list.deleted));
    shown.sort_by_key(|game| std::cmp::Reverse((game.played.time, game.id)));
    shown.dedup_by_key(|game| game.id);
    let best = games.best();
    let row = |game: &&Record| {
        let is_deleted = games.get(game.id).is_none();
        Row {
            id: game.id,
            board: game.board,
            score: game.tally.score,
            details: match list.shared {
                _ if is_deleted => t!(game_deleted),
                Some(id) if id == game.id && session.link_copied => t!(said_link_copied),
                _ => details(game, session.library.today),
            },
            is_best: best > 0 && game.highest == best,
            is_over: game.is_over(),
            has_moves: game.has_moves(),
            is_deleted,
        }
    };
    (shown.iter().take(most).map(row).collect(), shown.len() > most)
}

fn details(game: &Record, today: u32) -> String {
    let date = match game.played.date {
        0 => None,
        date if date == today => Some(t!(today)),
        date => Some(text::date(date)),
    };
    let parts = [
        date,
        game.day().map(|_| t!(games_daily)),
        Some(if game.has_moves() { t!(moves, moves = game.tally.moves) } else { t!(games_result_only) }),
        help(game).map(|help| t!(games_with_help, help = help)),
        game.is_borrowed.then(|| t!(games_borrowed)),
        game.review.as_ref().map(|_| t!(games_reviewed)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// Names the help that a game had, if it had any.
pub fn help(game: &Record) -> Option<String> {
    let help = game.help_used();
    let used =
        [help.undo.then(|| t!(undo)), help.coach.then(|| t!(coach)), game.autoplay.then(|| t!(autoplay))];
    Some(list(used.into_iter().flatten())).filter(|used| !used.is_empty())
}
