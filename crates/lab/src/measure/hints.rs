//! Measures the style of play that following the hints produces, and how often a hint has a reason.

use std::collections::BTreeMap;

use coach::Coach;
use coach::board::Style;
use coach::judge::{Advice, Grounds, advise};
use engine::{Board, Cell, Start};
use indicatif::ProgressIterator;
use solver::grid::{Grid, Slides};

use crate::players::{Played, Player};
use crate::{Sample, progress, stats};

fn corner(board: Board) -> Option<Cell> {
    Cell::all().find(|&cell| cell.is_corner() && board[cell] == board.largest())
}

/// Follows hints up to 2048. Boards whose largest tile is 128 or more are counted separately from
/// those where it is 16 to 64.
pub fn style(coach: &mut Coach, sample: &Sample) {
    let [mut opening, mut cornered, mut ordered, mut changes] = [const { Vec::new() }; 4];
    for seed in sample.seeds().progress_with(progress(sample.count)) {
        let played = Played::by(Start::seeded(seed), 2048, |board, _| Some(advise(coach, board)?.direction));
        let from = |least: u32| move |board: &Board| board.tiles().any(|(_, tile)| tile.value() >= least);
        let (boards, early): (Vec<Board>, Vec<Board>) = played.boards().filter(from(16)).partition(from(128));
        let percent = |boards: &[Board], style| {
            100.0 * boards.iter().filter(|&&board| Style::of(Grid::fitted(board)) >= style).count() as f64
                / boards.len() as f64
        };
        opening.push(percent(&early, Style::Cornered));
        cornered.push(percent(&boards, Style::Cornered));
        ordered.push(percent(&boards, Style::Ordered));
        let corners = Vec::from_iter(boards.iter().copied().filter_map(corner));
        changes.push(corners.windows(2).filter(|pair| pair[0] != pair[1]).count() as f64);
    }
    for (name, samples) in [
        ("In a corner, % of moves", cornered),
        ("With its row in order", ordered),
        ("In a corner while it is 16 to 64", opening),
        ("Changes of corner a game", changes),
    ] {
        let (mean, margin) = stats::mean(&samples);
        println!("{name}: {mean:.1} ± {margin:.1}");
    }
}

fn kind(advice: &Advice) -> String {
    let name = match &advice.grounds {
        Grounds::Reason(reason, _) => format!("{:?}", reason.point),
        grounds => format!("{grounds:?}"),
    };
    name.chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Asks for hints on boards from each player's games.
pub fn reasons(coach: &mut Coach, sample: &Sample) {
    let slides = Slides::default();
    for player in [Player::Random, Player::CornerHabit, Player::Planning, Player::Coach] {
        let games = if player == Player::Coach { 3 } else { 30 };
        let played =
            Vec::from_iter(sample.seeds_for(games).map(|seed| player.play(coach, &slides, seed, 16384)));
        let boards = Vec::from_iter(played.iter().flat_map(Played::boards));
        let spread = boards.iter().step_by((boards.len() / sample.count as usize).max(1));
        let advice = Vec::from_iter(spread.filter_map(|&board| advise(coach, board)));
        let mut kinds = BTreeMap::<String, usize>::new();
        for advice in &advice {
            *kinds.entry(kind(advice)).or_default() += 1;
        }
        let unexplained = advice.iter().filter(|advice| matches!(advice.grounds, Grounds::Search(_))).count();
        let behind =
            advice.iter().filter_map(|advice| Some(advice.odds.top() - advice.odds.of(advice.direction)?));
        println!("{player:?}: no real reason in {}", stats::share(unexplained, advice.len()));
        println!(
            "  The advised move trails by at most {:.1} points. {kinds:?}",
            100.0 * behind.fold(0.0, f32::max)
        );
    }
}
