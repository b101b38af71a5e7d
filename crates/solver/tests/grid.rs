//! Checks the bitboard against the engine.

use std::sync::LazyLock;

use engine::{Board, Cell, Direction, Generator, Seed};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::grid::{Grid, Slides};

static SLIDES: LazyLock<Slides> = LazyLock::new(Slides::default);

fn board_of(pattern: &'static str) -> impl Strategy<Value = Board> {
    pattern.prop_map(|code| Board::from_code(&code).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..ProptestConfig::with_cases(3000) })]

    #[test]
    fn it_slides_as_the_engine_does(board in board_of("[0-3]{16}|[0-9a-e]{16}|[0cde]{16}")) {
        let slides = SLIDES.all(Grid::capped(board));
        for (direction, (after, points)) in Direction::ALL.into_iter().zip(slides) {
            let expected = board.slide(direction).map_or((board, 0), |slide| (slide.board, slide.points));
            prop_assert_eq!((after.board(), points), expected);
        }
    }

    #[test]
    fn it_adds_a_tile_as_the_engine_does(mut board in board_of("[0-9a-f]{15}0|[01]{15}0"), seed in any::<u64>()) {
        let grid = Grid::capped(board).with_new_tile(&mut Generator::new(Seed(seed)));
        Generator::new(Seed(seed)).spawn(&mut board);
        prop_assert_eq!(grid.board(), board);
    }

    #[test]
    fn no_new_tile_takes_away_a_sure_merge(board in board_of("[0-3]{15}0|0[1-5]{15}|[0ef]{15}0")) {
        let grid = Grid::capped(board);
        for (next, _) in grid.arrivals() {
            let slides = Direction::ALL.into_iter().filter_map(|way| next.board().slide(way));
            let most = slides.map(|slide| slide.merges().count()).max().unwrap_or(0);
            prop_assert!(most >= grid.sure_merges() as usize, "{}", board);
        }
    }

    #[test]
    fn its_symmetries_are_the_eight_of_a_square(board in board_of("[0-9a-f]{16}")) {
        let images = Grid::capped(board).symmetries().map(Grid::board);
        for symmetry in 0..8 {
            let mut image = board;
            for cell in Cell::all() {
                let flip = |line: usize, bit: u8| if symmetry & bit == 0 { line } else { 3 - line };
                let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
                image[cell] = board[if symmetry & 4 == 0 { Cell::at(row, column) } else { Cell::at(column, row) }.unwrap()];
            }
            prop_assert!(images.contains(&image));
        }
    }

    #[test]
    fn scaling_keeps_the_same_moves_open(board in board_of("[0-9a-h]{16}|[1-9a-h]{16}|[0e-g]{16}")) {
        prop_assume!(board.tiles().filter(|(_, tile)| tile.exponent() == 17).count() < 2);
        let grid = Grid::scaled(board);
        let open = SLIDES.all(grid).map(|(after, _)| after != grid);
        prop_assert_eq!(open, Direction::ALL.map(|direction| board.slide(direction).is_some()), "{}", board);
    }
}

#[test]
fn scaling_copes_with_a_board_that_lacks_no_value() {
    for code in
        ["hgfedcba98765430", "hgfedcba98765422", "fedcba9876543211", "ffedcba987654321", "ggfedcba98765432"]
    {
        let board = Board::from_code(code).unwrap();
        let grid = Grid::scaled(board);
        let open = SLIDES.all(grid).map(|(after, _)| after != grid);
        assert_eq!(open, Direction::ALL.map(|direction| board.slide(direction).is_some()), "{code}");
    }
}

#[test]
fn only_equal_tiles_that_touch_are_a_sure_merge() {
    let codes = ["1010000000000000", "0001100000000000", "1110000000000000", "1122300030000000"];
    assert_eq!(codes.map(|code| Grid::capped(Board::from_code(code).unwrap()).sure_merges()), [0, 0, 1, 2]);
}
