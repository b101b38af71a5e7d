//! Which move the coach chooses.

use coach::board::{Style, five_move_survival, losing_percent};
use coach::judge::{Advice, advise, best_move};
use engine::Direction::{Left, Right};
use engine::{Board, Cell, Direction, Generator, Seed, Spawn, Tile};
use solver::grid::{Grid, Slides};
use solver::search::Effort;

use crate::support::{after, board, coach, game};

#[test]
fn it_wins_with_a_shallow_search() {
    let mut coach = coach();
    for seed in 0..5 {
        assert!(game(&mut coach, seed, u32::MAX, 1100).1.holds_goal());
    }
}

#[test]
fn a_result_does_not_depend_on_earlier_searches() {
    let mut coach = coach();
    let mut values = |code| coach.solver.values(board(code), Effort::Nodes(20_000));
    let first = values("1200231045619ab7");
    values("1200231045619ab6");
    assert_eq!(values("1200231045619ab7"), first);
}

#[test]
fn the_odds_of_losing_are_those_of_every_tile_on_every_cell() {
    let mut dice = Generator::new(Seed(1));
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..20_000 {
        let after = board(&(0..16).map(|_| char::from(b'0' + dice.below(9) as u8)).collect::<String>());
        let jams = |tile| {
            after.empty_cells().filter(|&cell| after.with(Spawn { cell, tile }).unwrap().is_stuck()).count()
        };
        let odds = losing_percent(after);
        assert_eq!(odds as usize * after.empty_cells().count(), 90 * jams(Tile::TWO) + 10 * jams(Tile::FOUR));
        seen.insert(odds);
    }
    assert_eq!(Vec::from_iter(seen), [0, 10, 90, 100]);
}

#[test]
fn it_advises_on_32768_and_beyond() {
    let mut coach = coach();
    for code in ["ffed9abc87650011", "ggfeabcd98760012", "hgfeabcd98764450"] {
        assert!(board(code).slide(advise(&mut coach, board(code)).unwrap().direction).is_some());
    }
    let direction = advise(&mut coach, board("ff67123423451231")).unwrap().direction;
    assert!(matches!(direction, Left | Right));
}

/// Computes the chance of surviving `moves` moves by brute force, using only the engine.
fn lasts(after: Board, moves: u32) -> f64 {
    if moves == 0 {
        return 1.0;
    }
    let best = |cell, tile| {
        let next = after.with(Spawn { cell, tile }).unwrap();
        let slides = Direction::ALL.into_iter().filter_map(|direction| next.slide(direction));
        slides.map(|slide| lasts(slide.board, moves - 1)).fold(0.0, f64::max)
    };
    let each = after.empty_cells().map(|cell| 0.9 * best(cell, Tile::TWO) + 0.1 * best(cell, Tile::FOUR));
    each.sum::<f64>() / after.empty_cells().count() as f64
}

#[test]
fn survival_is_that_of_every_line_of_play() {
    let slides = Slides::default();
    for before in ["2ab236951c720421", "9a8b456756891340", "3456456756782340", "hg8b456756891340"].map(board)
    {
        for (direction, chance) in Direction::ALL.into_iter().zip(five_move_survival(&slides, before)) {
            assert_eq!(chance.is_some(), before.slide(direction).is_some());
            if let Some(chance) = chance {
                assert!((f64::from(chance) - lasts(after(before, direction), 5)).abs() < 1e-5, "{before}");
            }
        }
    }
}

#[test]
fn it_fights_on_where_the_network_has_given_up() {
    let mut coach = coach();
    for turned in Grid::capped(board("2ab236951c720421")).symmetries().map(Grid::board) {
        let advised = advise(&mut coach, turned).unwrap().direction;
        assert!(five_move_survival(&Slides::default(), turned)[advised as usize].unwrap() > 0.9, "{turned}");
    }
}

#[test]
fn it_all_but_never_throws_a_messy_board_away() {
    let (mut coach, slides, mut dice) = (coach(), Slides::default(), Generator::new(Seed(1)));
    let (mut tight, mut thrown) = (0, 0);
    for (mut messy, _) in game(&mut coach, 1, u32::MAX, 4000).0.into_iter().step_by(8) {
        while !messy.is_stuck() {
            let survival = five_move_survival(&slides, messy);
            let floor = survival.into_iter().flatten().fold(0.0, f32::max) - 0.3;
            if survival.into_iter().flatten().any(|chance| chance < floor) {
                tight += 1;
                thrown += u32::from(
                    survival[best_move(&mut coach, messy, Effort::Nodes(5000)).unwrap() as usize]
                        < Some(floor),
                );
            }
            if let Some(slide) = messy.slide(Direction::ALL[dice.below(4) as usize]) {
                messy = slide.board;
                dice.spawn(&mut messy);
            }
        }
    }
    assert!(tight > 1000 && thrown * 1000 <= 3 * tight, "{thrown} of {tight}");
}

/// On this board, the move with the best static value leads to a stuck board two moves later.
#[test]
fn the_search_looks_past_a_trap() {
    let values = coach().solver.values(board("ba96576534321210"), Advice::EFFORT);
    assert!(values.of(Direction::Down).unwrap() > values.best().unwrap().1 / 3.0, "{values:?}");
}

/// Returns the share of 300 advised moves after which the largest tile stands on `corner`.
fn share_in_corner(mut board: Board, corner: Cell) -> f32 {
    let (mut coach, mut tiles, mut kept) = (coach(), Generator::new(Seed(1)), 0.0);
    for _ in 0..300 {
        board = after(board, best_move(&mut coach, board, Effort::Nodes(2000)).unwrap());
        tiles.spawn(&mut board);
        kept += f32::from(board[corner] == board.largest());
    }
    kept / 300.0
}

#[test]
fn it_keeps_whichever_corner_the_player_chose_and_wins_it_back() {
    let corners = Grid(1).symmetries().map(|grid| grid.board().tiles().next().unwrap().0);
    for code in ["8654320110000000", "0876123401200000"] {
        for (turned, corner) in Grid::capped(board(code)).symmetries().into_iter().zip(corners) {
            assert!(share_in_corner(turned.board(), corner) > 0.9, "{}", turned.board());
        }
    }
}

#[test]
fn it_keeps_a_corner_from_the_first_small_tiles() {
    let mut coach = coach();
    let boards = (0..10).flat_map(|seed| game(&mut coach, seed, u32::MAX, 80).0).map(|(board, _)| board);
    let cornered = boards.filter(|&board| Style::of(Grid::capped(board)) >= Style::Cornered).count();
    assert!(cornered > 700, "{cornered} of 800");
}
