//! The coach with the weights that ship.

use std::sync::{LazyLock, Mutex, MutexGuard};

use coach::{Coach, Effort, Report, Review, losing_percent};
use engine::Direction::{Left, Right};
use engine::{Action, Board, Direction, Game, Generator, Seed, Spawn, Start, Tile};

fn coach() -> MutexGuard<'static, Coach> {
    static COACH: LazyLock<Mutex<Coach>> = LazyLock::new(|| {
        Mutex::new(Coach::new(coach::weights::read(include_bytes!("../weights.bin")).unwrap()))
    });
    COACH.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

fn board(code: &str) -> Board {
    Board::from_code(code).unwrap()
}

/// The moves of a game in which one move in `careless` is random, and its last board.
fn game(coach: &mut Coach, seed: u64, careless: u32, limit: usize) -> (Vec<(Board, Direction)>, Board) {
    let (mut game, mut dice) = (Game::new(Start::seeded(Seed(seed))), Generator::new(Seed(!seed)));
    let mut moves = Vec::new();
    while let Some(best) = coach.best_move(game.board(), Effort::Plies(2)).filter(|_| moves.len() < limit) {
        let open: Vec<Direction> = game.board().open_directions().collect();
        let direction =
            if dice.below(careless) == 0 { open[dice.below(open.len() as u32) as usize] } else { best };
        moves.push((game.board(), direction));
        game.apply(Action::Continue);
        game.apply(Action::Move(direction));
    }
    (moves, game.board())
}

fn review(coach: &mut Coach, moves: Vec<(Board, Direction)>, last: Board) -> Report {
    let mut review = Review::new(moves, last);
    let mut percent = 0;
    loop {
        if let Some(report) = review.advance(coach) {
            return report;
        }
        assert!((percent..=100).contains(&review.percent()));
        percent = review.percent();
    }
}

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
    let mut values = |code| coach.values(board(code), Effort::Nodes(20_000));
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
fn a_hint_names_the_move_a_reason_and_the_dangers() {
    let mut coach = coach();
    let mut hint = |code| coach.hint(board(code)).map(|hint| hint.to_string());
    assert_eq!(hint("1234234134120000").unwrap(), "Move down. It is the only move.");
    assert_eq!(hint("1212212112122121"), None);
    assert_eq!(
        hint("9a8b456756891340").unwrap(),
        "Move right. It is the only move that keeps 2048 in a corner. Moving down has a 100% chance of ending the game. Moving right has a 10% chance of ending the game."
    );
}

#[test]
fn it_advises_on_32768_and_beyond() {
    let mut coach = coach();
    for code in ["ffed9abc87650011", "ggfeabcd98760012", "hgfeabcd98764450"] {
        assert!(board(code).slide(coach.hint(board(code)).unwrap().direction).is_some());
    }
    let direction = coach.hint(board("ff67123423451231")).unwrap().direction;
    assert!(matches!(direction, Left | Right));
}

/// Checks a reason's claim against the boards, without the code that made it.
#[test]
fn every_hint_is_true() {
    let mut coach = coach();
    for (before, _) in game(&mut coach, 1, 15, 3000).0.into_iter().step_by(7) {
        let hint = coach.hint(before).unwrap();
        let after = before.slide(hint.direction).unwrap().board;
        let others = || {
            before
                .open_directions()
                .filter(|&other| other != hint.direction)
                .map(|other| before.slide(other).unwrap().board)
        };
        let number: u32 =
            hint.reason.replace(|symbol: char| !symbol.is_ascii_digit(), "").parse().unwrap_or(0);
        let cells = |board: Board| {
            board.tiles().filter(move |(_, tile)| tile.value() == number).map(|(cell, _)| cell)
        };
        let cornered = |board| cells(board).any(|cell| cell.is_corner());
        let above = |board: Board| {
            board.tiles().map(|(_, tile)| tile.value()).filter(|&value| value > number).sum::<u32>()
        };
        let holds = match &*hint.reason.replace(&number.to_string(), "N") {
            "It is the only move." => others().count() == 0,
            "It is the only move that cannot lose on the next tile." => {
                losing_percent(after) == 0 && others().all(|other| losing_percent(other) > 0)
            }
            "It merges two Ns." => above(after) > above(before),
            "It brings N into a corner." => cornered(after) && !cornered(before),
            "It keeps N in a corner." => cornered(after) && cornered(before),
            "It is the only move that keeps N in a corner." => cornered(after) && !others().any(cornered),
            "It lines up two Ns." => cells(after).any(|one| {
                cells(after)
                    .any(|other| one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1)
            }),
            "It leaves the most room: N free cells." | "It leaves the most room: N free cell." => {
                after.empty_cells().count() == number as usize + 1
                    && others().all(|other| other.tiles().count() > after.tiles().count())
            }
            other => other == "It came out best when the coach looked ahead.",
        };
        assert!(holds, "{before}: {hint}");
    }
}

#[test]
fn a_review_blames_a_needless_risk_on_the_player() {
    let (before, last) = (board("9a8b456756891340"), board("9a81456b56871349"));
    let report = review(&mut coach(), vec![(before, Direction::Down)], last);
    let [moment] = &report.moments[..] else { panic!("{report}") };
    assert_eq!((moment.at, moment.better), (0, Some(Right)));
    assert_eq!(moment.reason, "Moving down took a 100% chance of losing at once.");
    assert_eq!(report.prospects[1], 0);
}

#[test]
fn a_review_calls_a_rare_tile_after_a_sound_move_bad_luck() {
    let (before, last) = (board("9a8b456756891340"), board("9a8b456756892134"));
    let report = review(&mut coach(), vec![(before, Right)], last);
    let [moment] = &report.moments[..] else { panic!("{report}") };
    assert_eq!(moment.better, None);
    assert_eq!(moment.reason, "A 4 landed at row 4, column 1 and ended the game: a 10% chance.");
}

#[test]
fn a_review_shows_a_few_moments_and_never_a_forced_move() {
    let mut coach = coach();
    let (moves, last) = game(&mut coach, 2, 6, usize::MAX);
    let report = review(&mut coach, moves.clone(), last);
    assert_eq!(report.prospects.len(), moves.len() + 1);
    assert!((1..=7).contains(&report.moments.len()));
    assert!(report.moments.is_sorted_by_key(|moment| moment.at));
    for moment in report.moments {
        let (before, played) = moves[moment.at];
        assert!(moment.better.is_none_or(|better| better != played && before.slide(better).is_some()));
    }
}

#[test]
fn a_review_of_sound_play_or_of_no_moves_finds_no_mistake() {
    let mut coach = coach();
    for limit in [0, 400] {
        let (moves, last) = game(&mut coach, 3, u32::MAX, limit);
        assert_eq!(review(&mut coach, moves, last).moments, []);
    }
}
