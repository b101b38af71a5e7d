//! Checks the formats that players keep. A separate program wrote these files and strings from
//! `docs/formats.md`. They must open the same in every release, so add to them but never change them.

mod common;

use common::{GOLDEN_LINK, GOLDEN_OLDER, GOLDEN_VERSE, golden_run};
use engine::{Direction, Status, Tally};
use saved::{Address, Help, Recording, Run, verse};

#[test]
fn a_version_1_link_opens_the_golden_game() {
    let run = golden_run();
    let end = include_str!("../../engine/tests/data/golden-game.txt").lines().last().unwrap();
    let Tally { score, moves } = run.game.tally();
    assert!(end.ends_with(&format!(" {} {score} {moves}", run.game.board().code())));
    assert_eq!((run.game.status(), run.game.undo_depth(), run.assisted), (Status::Over, 1024, false));
    assert_eq!(Address::Run(run).to_string(), GOLDEN_LINK);
}

#[test]
fn a_version_1_link_keeps_a_position_a_scoreboard_a_pause_and_autoplay() {
    let text = "1.7.aa00000000000000.9000.480.2.1.1.C.2a0439fc";
    let run: Run = text.parse().unwrap();
    assert_eq!(run.game.played(), [Direction::Left]);
    assert_eq!(run.game.tally(), Tally { score: 11_048, moves: 481 });
    assert_eq!((run.game.status(), run.assisted), (Status::Paused, true));
    assert_eq!(serde_json::to_value(&run).unwrap(), text);
}

#[test]
fn a_version_1_link_keeps_the_help_and_an_older_one_claims_nothing() {
    let (text, help) =
        ("1.7.aa00000000000000.9000.480.28.1.1.C.529bea2e", Help { complete: true, coach: true, undo: true });
    let run: Run = text.parse().unwrap();
    assert_eq!((Help::of_link(text), run.assisted, run.link(help)), (help, false, text.into()));
    assert_eq!(Address::help(GOLDEN_LINK), Help { complete: false, coach: false, undo: false });
    assert_eq!(Address::help("#seed=42"), Help { complete: true, coach: false, undo: false });
}

#[test]
fn both_verse_forms_open_the_golden_game() {
    let golden = Recording::from(golden_run());
    assert_eq!(saved::read(GOLDEN_VERSE).unwrap().frames(), golden.frames());
    assert_eq!(saved::read(GOLDEN_OLDER.as_bytes()).unwrap().frames(), golden.frames());
    let ascii = include_bytes!("data/golden-game-ascii.vrs");
    assert_eq!(saved::read(ascii).unwrap().frames(), golden.frames());
    assert_eq!(verse::write(&golden).unwrap(), ascii);
}

#[test]
fn the_shortest_verse_replay_is_two_tiles() {
    let recording = saved::read(b"4x4-1_00000g").unwrap();
    assert_eq!((recording.moves(), recording.last().board.code()), (0, "1100000000000000".into()));
}

#[test]
fn a_challenge_carries_its_score_to_beat() {
    let (fragment, address) = ("#seed=42&beat=9412", Address::Seed(engine::Seed(42)));
    assert_eq!(address.with_score_to_beat(9412), fragment);
    assert_eq!((Address::parse(fragment), Address::score_to_beat(fragment)), (Ok(Some(address)), Some(9412)));
    for bad in ["#seed=42", "#seed=42&beat=", "#seed=42&beat=<b>", "#seed=42&beat=99999999999"] {
        assert_eq!(Address::score_to_beat(bad), None);
    }
}
