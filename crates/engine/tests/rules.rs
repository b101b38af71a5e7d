//! A test for each rule of the game.

mod common;

use common::{board, foresighted, game_at, push, seeded};
use engine::Direction::{Down, Left, Right, Up};
use engine::{Action, Board, Cell, Game, Outcome, Position, PositionError, Seed, Start, Status, Tally, Tile};

const WINS_AND_JAMS: &str = "1024 1024 8 16 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128";

#[test]
fn the_board_is_four_by_four() {
    assert_eq!(Cell::all().count(), 16);
    assert_eq!(
        [Cell::at(3, 3).is_some(), Cell::at(4, 0).is_some(), Cell::at(0, 4).is_some()],
        [true, false, false]
    );
}

#[test]
fn a_run_opens_with_two_small_tiles() {
    for seed in 0..500 {
        let game = seeded(seed);
        assert_eq!(game.board().tiles().count(), 2);
        assert!(game.board().largest() <= Some(Tile::FOUR));
        assert_eq!((game.tally(), game.undo_depth()), (Tally::default(), 0));
    }
}

#[test]
fn pairs_form_from_the_edge_and_merge_once() {
    for (before, direction, after, points) in [
        ("2 2 2 2", Left, "4 4 . .", 8),
        ("4 2 2 .", Left, "4 4 . .", 4),
        (". 4 4 4", Right, ". . 4 8", 8),
        ("2 2 4 4", Right, ". . 4 8", 12),
        ("2 . . . / . . . . / 2 . . . / 2 . . .", Up, "4 . . . / 2", 4),
    ] {
        let slide = board(before).slide(direction).unwrap();
        assert_eq!((slide.board, slide.points), (board(after), points), "{before}");
    }
}

#[test]
fn a_slide_reports_where_each_tile_went() {
    let slide = board("4 2 . 2").slide(Left).unwrap();
    let paths: Vec<_> = slide.paths().map(|path| (path.from.index(), path.to.index(), path.merged)).collect();
    assert_eq!(paths, [(0, 0, false), (1, 1, true), (3, 1, true)]);
    assert_eq!(slide.merges().collect::<Vec<_>>(), [(Cell::at(0, 1).unwrap(), Tile::FOUR)]);
}

#[test]
fn a_move_scores_counts_and_adds_one_tile() {
    let mut game = game_at("2 2 4 4");
    let Outcome::Moved(turn) = push(&mut game, Left) else { panic!("blocked") };
    assert_eq!(game.tally(), Tally { score: 12, moves: 1 });
    assert_eq!(Some(game.board()), board("4 8").with(turn.spawn));
}

#[test]
fn a_blocked_move_changes_nothing_at_all() {
    let mut game = game_at("2 4");
    let before = game.clone();
    assert_eq!(push(&mut game, Left), Outcome::Blocked(Left));
    assert_eq!(game, before);
}

#[test]
fn the_first_2048_pauses_and_later_ones_do_not() {
    let mut game = game_at("1024 1024 . . / 512 512 1024 .");
    assert_eq!(game.apply(Action::Continue), Outcome::Refused);
    push(&mut game, Left);
    let paused = game.clone();
    assert_eq!((push(&mut game, Down), game.status()), (Outcome::Refused, Status::Paused));
    assert_eq!(game, paused);

    assert_eq!(game.apply(Action::Continue), Outcome::Continued);
    assert_eq!((game.board(), game.tally()), (paused.board(), paused.tally()));
    push(&mut game, Left);
    assert_eq!(game.board().tiles().filter(|&(_, tile)| tile == Tile::GOAL).count(), 2);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_position_with_2048_counts_as_continued() {
    assert_eq!([game_at("2048").status(), game_at("4096").status()], [Status::Playing; 2]);
}

#[test]
fn a_run_is_over_when_no_direction_changes_the_board() {
    assert_eq!(game_at("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 8 8").status(), Status::Playing);
    let mut game = game_at("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2");
    assert_eq!((game.status(), push(&mut game, Up)), (Status::Over, Outcome::Refused));
}

#[test]
fn a_win_that_jams_pauses_first_and_undo_works_in_both() {
    let mut game = game_at(WINS_AND_JAMS);
    let statuses = [Action::Move(Left), Action::Continue, Action::Undo, Action::Undo].map(|action| {
        game.apply(action);
        game.status()
    });
    assert_eq!(statuses, [Status::Paused, Status::Over, Status::Paused, Status::Playing]);
    assert_eq!(game, game_at(WINS_AND_JAMS));
    assert_eq!(game.apply(Action::Undo), Outcome::NothingToUndo);
}

#[test]
fn the_same_move_after_an_undo_gives_the_same_tile() {
    let mut game = seeded(5);
    let first = push(&mut game, Down);
    game.apply(Action::Undo);
    push(&mut game, Right);
    game.apply(Action::Undo);
    assert!(matches!(first, Outcome::Moved(_)));
    assert_eq!(push(&mut game, Down), first);
}

#[test]
fn undo_reaches_1024_actions_with_a_continue_among_them() {
    let mut game = game_at("512 512 512 512");
    let mut states = vec![];
    for _ in 0..1025 {
        states.push(game.clone().with_undo_depth(0));
        assert!(matches!(game.apply(foresighted(&game)), Outcome::Moved(_) | Outcome::Continued));
    }
    assert!(game.continued() && !states[1].continued());
    assert_eq!(game.tally().moves, 1024);
    for state in states[1..].iter().rev() {
        assert_eq!(game.apply(Action::Undo), Outcome::Undone);
        assert_eq!(&game.clone().with_undo_depth(0), state);
    }
    assert_eq!(game.apply(Action::Undo), Outcome::NothingToUndo);
    assert_eq!(game.tally().moves, 1);
}

#[test]
fn restart_replays_the_same_run_and_new_game_deals_another() {
    let mut game = seeded(9);
    let play = |game: &mut Game| [Left, Down, Right, Up, Left].map(|direction| push(game, direction));
    let first = play(&mut game);
    game.apply(Action::Restart);
    assert_eq!(game, seeded(9));
    assert_eq!(play(&mut game), first);
    game.apply(Action::NewGame(Seed(10)));
    assert_eq!(game, seeded(10));
}

#[test]
fn restart_zeroes_a_carried_scoreboard() {
    let carried = Tally { score: 500, moves: 60 };
    let mut game = Game::new(Start { carried, ..game_at("2 2").start() });
    push(&mut game, Left);
    assert_eq!(game.tally(), Tally { score: 504, moves: 61 });
    game.apply(Action::Restart);
    assert_eq!(game, game_at("2 2"));
}

#[test]
fn tiles_work_up_to_131072_and_never_wrap() {
    let slide = board("65536 65536").slide(Left).unwrap();
    assert_eq!((slide.board, slide.points), (board("131072"), 131_072));
    assert_eq!(board("131072 131072").slide(Left), None);
    for code in ["hh00000000000000", "hgg0000000000000", "hgfedcba98765433"] {
        assert_eq!(code.parse::<Position>(), Err(PositionError::TooLarge));
    }
    assert!("hgfedcba98765432".parse::<Position>().unwrap().board().is_stuck());
}

#[test]
fn a_board_displays_top_row_first() {
    let shown = Board::from_code("1B0000000000000h").unwrap().to_string();
    assert_eq!(shown, "2 2048 . . / . . . . / . . . . / . . . 131072");
}

#[test]
fn two_cells_touch_only_across_an_edge() {
    for (one, other) in Cell::all().flat_map(|one| Cell::all().map(move |other| (one, other))) {
        let steps = one.row().abs_diff(other.row()) + one.column().abs_diff(other.column());
        assert_eq!(one.touches(other), steps == 1);
    }
}
