mod common;

use engine::{Action, Board, Cell, Direction, Game, Outcome, Position, RedoStack, Seed, Start, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn any_board() -> impl Strategy<Value = Board> {
    let exponent = prop_oneof![3 => Just(0_u8), 5 => 1..4_u8, 2 => Just(10_u8), 1 => 1..14_u8];
    proptest::array::uniform16(exponent).prop_map(|exponents| {
        let mut board = Board::default();
        Cell::all().for_each(|cell| board[cell] = Tile::from_exponent(exponents[cell.index()]));
        board
    })
}

fn any_action() -> impl Strategy<Value = Action> {
    let direction = proptest::sample::select(&Direction::ALL);
    prop_oneof![8 => direction.prop_map(Action::Move), 1 => Just(Action::Continue), 1 => Just(Action::Undo)]
}

fn any_game() -> impl Strategy<Value = Game> {
    (any_board(), any::<u64>(), proptest::collection::vec(any_action(), 0..30)).prop_map(
        |(board, seed, actions)| {
            let mut game = Game::new(Start { position: board.try_into().ok(), ..Start::seeded(Seed(seed)) });
            actions.into_iter().for_each(|action| _ = game.apply(action));
            game
        },
    )
}

fn turned_clockwise(board: Board) -> Board {
    let mut turned = Board::default();
    Cell::all().for_each(|cell| turned[Cell::at(cell.column(), 3 - cell.row()).unwrap()] = board[cell]);
    turned
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..ProptestConfig::with_cases(1000) })]

    #[test]
    fn an_action_then_undo_changes_nothing(before in any_game(), action in any_action()) {
        prop_assume!(action != Action::Undo);
        let mut game = before.clone();
        if matches!(game.apply(action), Outcome::Moved(_) | Outcome::Continued) {
            game.apply(Action::Undo);
        }
        prop_assert_eq!(game, before);
    }

    #[test]
    fn redo_repeats_what_undo_took_back(before in any_game(), undos in 0..40_usize) {
        let (mut game, mut redo) = (before.clone(), RedoStack::default());
        (0..undos).for_each(|_| _ = redo.apply(&mut game, Action::Undo));
        let redone = std::iter::from_fn(|| redo.redo(&mut game)).count();
        prop_assert_eq!(redone, undos.min(before.undo_depth()));
        prop_assert_eq!(game, before);
    }

    #[test]
    fn redo_ends_with_any_other_change_and_only_then(mut game in any_game(), action in any_action()) {
        let mut redo = RedoStack::default();
        prop_assume!(redo.apply(&mut game, Action::Undo) == Outcome::Undone);
        let before = game.clone();
        redo.apply(&mut game, action);
        let stays = action == Action::Undo || game == before;
        prop_assert_eq!(redo.redo(&mut game).is_some(), stays);
    }

    #[test]
    fn the_four_directions_agree_under_rotation(board in any_board()) {
        let clockwise = [Direction::Up, Direction::Right, Direction::Down, Direction::Left, Direction::Up];
        for pair in clockwise.windows(2) {
            let slid_then_turned = board.slide(pair[0]).map(|slide| (turned_clockwise(slide.board), slide.points));
            let turned_then_slid = turned_clockwise(board).slide(pair[1]).map(|slide| (slide.board, slide.points));
            prop_assert_eq!(slid_then_turned, turned_then_slid);
        }
    }

    #[test]
    fn the_sum_grows_only_by_the_new_tile(mut game in any_game(), direction in proptest::sample::select(&Direction::ALL)) {
        let before = game.board().sum();
        let added = match common::push(&mut game, direction) {
            Outcome::Moved(turn) => turn.spawn.tile.value(),
            _ => 0,
        };
        prop_assert_eq!(game.board().sum(), before + added);
    }

    #[test]
    fn the_paths_add_up_to_the_board(board in any_board(), direction in proptest::sample::select(&Direction::ALL)) {
        let Some(slide) = board.slide(direction) else { return Ok(()) };
        for cell in Cell::all() {
            let arrived: u32 = slide.paths().filter(|path| path.to == cell).map(|path| path.tile.value()).sum();
            prop_assert_eq!(arrived, slide.board[cell].map_or(0, Tile::value));
        }
        prop_assert_eq!(slide.merges().map(|(_, tile)| tile.value()).sum::<u32>(), slide.points);
    }

    #[test]
    fn a_position_survives_its_code_in_either_case(board in any_board()) {
        prop_assert_eq!(Board::from_code(&board.code()), Ok(board));
        prop_assert_eq!(Board::from_code(&board.code().to_uppercase()), Ok(board));
    }

    #[test]
    fn whatever_text_parses_displays_as_itself(text in "\\PC{0,20}|[0-9a-j]{16}|[1-9][0-9]{0,20}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string(), text.to_lowercase());
        }
        if let Ok(seed) = text.parse::<Seed>() {
            prop_assert!(text.ends_with(&seed.to_string()));
        }
    }
}
