//! Boards with four or more large tiles.

use coach::Coach;
use coach::board::losing_percent;
use coach::judge::{Advice, Grade, advise, analyse, best_move, examine, own_move};
use coach::odds::{Cost, raw_odds};
use engine::{Board, Direction, Seed, Start};
use solver::endgame::is_endgame;
use solver::grid::Grid;
use solver::search::Effort;

use crate::support::{after, board, coach, unaided_coach};

const SNAKE: &str = "edcb019a10300100";
const BLOCK: &str = "eba0dc9120010000";
const FIVE: &str = "dcba123902100000";

fn start(code: &str, seed: u64) -> Start {
    Start::at(code.parse().unwrap(), Seed(seed))
}

/// Returns the share of the games that double their largest tile, from each symmetry of the position `code`.
fn wins(coach: &mut Coach, code: &str, games: u64, nodes: u32) -> f32 {
    let turned = Grid::fitted(board(code)).symmetries().into_iter().cycle();
    let is_won = |&(grid, seed): &(Grid, u64)| {
        let (mut board, mut tiles) = start(&grid.board().code(), seed).deal();
        while let Some(direction) = best_move(coach, board, Effort::Nodes(nodes)) {
            board = after(board, direction);
            if board.largest() > grid.board().largest() {
                return true;
            }
            tiles.spawn(&mut board);
        }
        false
    };
    turned.zip(0..games).filter(is_won).count() as f32 / games as f32
}

#[test]
fn it_makes_32768_from_a_snake_and_a_block_in_any_corner() {
    let (mut coach, mut unaided) = (coach(), unaided_coach());
    let [snake, block] = [SNAKE, BLOCK].map(|code| wins(&mut coach, code, 24, 300));
    assert!(snake >= 0.58 && block >= 0.58, "{snake} and {block}");
    assert!(wins(&mut unaided, BLOCK, 24, 300) < block);
}

/// Sampling noise alone makes a gap of about 0.03.
#[test]
fn in_a_formation_the_odds_are_the_coachs_own_chance() {
    let mut coach = coach();
    for code in ["edcb789a65100100", "eba8dc9765102100", "edcb019a65100100", "dcba678954100100"] {
        let (odds, made) = (raw_odds(&coach, board(code)).top(), wins(&mut coach, code, 160, 3000));
        assert!((odds - made).abs() < 0.1, "{code}: {odds} against {made}");
    }
}

/// Returns the board after a player has followed `choose` for that many moves.
fn followed(
    code: &str,
    seed: u64,
    moves: usize,
    mut choose: impl FnMut(Board) -> Option<Direction>,
) -> Board {
    let (mut board, mut tiles) = start(code, seed).deal();
    for _ in 0..moves {
        let Some(direction) = choose(board) else { break };
        board = after(board, direction);
        tiles.spawn(&mut board);
    }
    board
}

#[test]
fn hints_keep_the_players_own_formation_in_its_corner() {
    let mut coach = coach();
    for code in ["edc9100000100000", "e912dc2112000000", "0000001200cd21ae", "a001b000c010d000"] {
        let large = |board: Board| Grid::fitted(board).only_from(9);
        let is_kept = |&seed: &u64| {
            large(followed(code, seed, 120, |board| best_move(&mut coach, board, Effort::Nodes(3000))))
                == large(board(code))
        };
        let kept = (0..10).filter(is_kept).count();
        assert!(kept >= 9, "{code}: {kept}");
    }
}

#[test]
fn on_a_lost_board_a_hint_and_autoplay_still_last_a_move_if_they_can() {
    let mut coach = coach();
    for board in ["171b2a95456c2212", "351174b329a11c42", "3124d861bc329210"].map(board) {
        let advised = advise(&mut coach, board).unwrap().direction;
        for way in [advised, own_move(&mut coach, board, Advice::EFFORT).unwrap()] {
            assert!(losing_percent(after(board, way)) < 100, "{board}");
        }
    }
}

#[test]
fn the_coach_plays_by_its_hints_until_4096() {
    let mut coach = coach();
    followed("ba98100000100000", 1, 100, |board| {
        let own = own_move(&mut coach, board, Effort::Nodes(300));
        assert_eq!(own, best_move(&mut coach, board, Effort::Nodes(300)), "{board}");
        own
    });
}

#[test]
fn the_table_changes_nothing_away_from_an_endgame() {
    let (mut coach, mut unaided) = (coach(), unaided_coach());
    for code in ["0000102143127654", "000012104532dcb8", "dcbb123402100000"] {
        assert_eq!(advise(&mut coach, board(code)), advise(&mut unaided, board(code)), "{code}");
    }
}

#[test]
fn a_hint_comes_with_or_without_the_table() {
    let (mut coach, mut unaided) = (coach(), unaided_coach());
    for code in [SNAKE, BLOCK, FIVE, "e0d10c1ba0200009", "hgfe21ac34560000"] {
        assert!(is_endgame(Grid::fitted(board(code))));
        let [with, without] = [&mut *coach, &mut unaided].map(|coach| advise(coach, board(code)).unwrap());
        assert_ne!(with.odds, without.odds, "{code}");
        assert!(
            board(code).slide(with.direction).is_some() && board(code).slide(without.direction).is_some()
        );
    }
}

#[test]
fn a_test_grades_the_small_losses_that_a_review_lets_pass() {
    let (mut coach, mut finer) = (coach(), 0);
    followed(SNAKE, 1, 30, |board| {
        let best = best_move(&mut coach, board, Advice::EFFORT);
        for way in board.open_directions() {
            let [usual, fine] = [analyse, examine].map(|judge| judge(&mut coach, board, Some(way)));
            let (cost, grade) = (fine.cost.unwrap(), fine.verdict.unwrap().grade);
            assert_eq!(cost.points() > 0, grade > Grade::Good, "{board}");
            assert!(Some(way) != best || cost == Cost::default(), "{board}");
            finer += u32::from(grade > Grade::Good && usual.verdict.unwrap().grade == Grade::Good);
        }
        best
    });
    assert!(finer >= 3, "{finer}");
}

#[test]
fn before_an_endgame_a_test_has_the_usual_grades() {
    let (mut coach, board) = (coach(), board("000012104532cba8"));
    assert_eq!(
        examine(&mut coach, board, Some(Direction::Up)),
        analyse(&mut coach, board, Some(Direction::Up))
    );
}

#[test]
fn a_match_is_the_product_of_the_shares_that_were_kept() {
    assert_eq!(Cost::new(0.8, 0.9), Cost { tenths: 80, millionths: 100_000 });
    assert_eq!(Cost::match_of([Cost::new(0.8, 0.9), Cost::default(), Cost::new(0.4, 0.5)].into_iter()), 45);
    assert_eq!(Cost::match_of([Cost::new(0.8, 0.999); 10].into_iter()), 99);
}
