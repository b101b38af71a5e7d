//! Boards with five or six large tiles.

use coach::Coach;
use coach::judge::{advise, best_move};
use engine::{Seed, Start};
use solver::endgame::Endgame;
use solver::grid::Grid;
use solver::search::Effort;

use crate::support::{after, board, coach, game_from, odds_error, unaided_coach};

const SNAKE: &str = "edcb019a10300100";
const BLOCK: &str = "eba0dc9120010000";
const FIVE: &str = "dcba123902100000";

fn start(code: &str, seed: u64) -> Start {
    Start::at(code.parse().unwrap(), Seed(seed))
}

/// Returns how many of 24 games make 32768, starting from each symmetry of the position `code`.
fn wins(coach: &mut Coach, code: &str) -> usize {
    let turned = Grid::fitted(board(code)).symmetries().into_iter().cycle();
    let is_won = |&(grid, seed): &(Grid, u64)| {
        let (mut board, mut tiles) = start(&grid.board().code(), seed).deal();
        while let Some(direction) = best_move(coach, board, Effort::Nodes(300)) {
            board = after(board, direction);
            if board.largest().unwrap().value() == 32768 {
                return true;
            }
            tiles.spawn(&mut board);
        }
        false
    };
    turned.zip(0..24).filter(is_won).count()
}

#[test]
fn it_makes_32768_from_a_snake_and_a_block_in_any_corner() {
    let (mut coach, mut unaided) = (coach(), unaided_coach());
    let [snake, block] = [SNAKE, BLOCK].map(|code| wins(&mut coach, code));
    assert!(snake >= 14 && block >= 14, "{snake} and {block}");
    assert!(wins(&mut unaided, BLOCK) < block);
}

#[test]
fn the_odds_agree_with_the_steady_players_games() {
    let mut coach = coach();
    for code in [SNAKE, BLOCK, FIVE] {
        let moves = (0..6).flat_map(|seed| game_from(&mut coach, start(code, seed), 40, 220).0);
        let moves = Vec::from_iter(moves.step_by(20));
        let error = odds_error(&coach, &moves);
        assert!(error < 0.06, "{code}: {error} over {}", moves.len());
    }
}

#[test]
fn the_tables_change_nothing_away_from_an_endgame() {
    let (mut coach, mut unaided) = (coach(), unaided_coach());
    for code in ["0000102143127654", "000012104532dcb8", "dcba123402100000"] {
        assert_eq!(advise(&mut coach, board(code)), advise(&mut unaided, board(code)), "{code}");
    }
}

#[test]
fn a_hint_comes_with_or_without_the_table() {
    let (mut coach, mut unaided) = (coach(), unaided_coach());
    for code in [SNAKE, BLOCK, FIVE, "e0d10c1ba0200009", "hgfe21ac34560000"] {
        let endgame = Endgame::of(board(code)).unwrap();
        assert!(coach.solver.knows(endgame) && !unaided.solver.knows(endgame));
        let [with, without] = [&mut *coach, &mut unaided].map(|coach| advise(coach, board(code)).unwrap());
        assert_ne!(with.odds, without.odds, "{code}");
        assert!(
            board(code).slide(with.direction).is_some() && board(code).slide(without.direction).is_some()
        );
    }
}
