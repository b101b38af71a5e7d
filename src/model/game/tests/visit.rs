use engine::{Direction, Game};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::page::{Page, link};
use crate::model::game::{Command, Msg};
use crate::model::visit::{KEPT_RUNS, StoredVisit};

#[test]
fn whatever_replaces_a_run_offers_it_back_whole() {
    let slips: [fn(&mut Page); 6] = [
        |page| _ = page.press(Command::Restart),
        |page| _ = page.press(Command::NewGame),
        |page| _ = page.send(Msg::DateRead(20_261_225)),
        |page| page.reload(),
        |page| [link(2, 50), "#seed=1".into()].iter().for_each(|fragment| page.follow(fragment)),
        |page| [link(2, 50), link(3, 60)].iter().for_each(|fragment| page.follow(fragment)),
    ];
    for slip in slips {
        let mut page = Page::open("#seed=1");
        let run = page.play(60);
        assert!(!page.offers_back());
        slip(&mut page);
        assert_eq!(page.kept(), [60]);
        page.press(Command::BringBack);
        assert_eq!(page.run(), run);
    }
}

#[test]
fn a_short_branch_of_a_long_run_is_kept() {
    let mut page = Page::open(&link(1, 40));
    let branch = page.play(12);
    page.press(Command::Restart);
    page.press(Command::BringBack);
    assert_eq!((page.run(), page.moves()), (branch, 52));
}

#[test]
fn bring_back_takes_the_latest_long_run_or_else_the_latest() {
    for (lengths, restored) in [([40, 19], 40), ([40, 20], 20), ([10, 5], 5)] {
        let mut page = Page::open("");
        for moves in lengths {
            page.play(moves);
            page.press(Command::NewGame);
        }
        page.reload();
        assert_eq!(page.kept(), lengths);
        page.press(Command::BringBack);
        assert_eq!(page.moves(), restored);
    }
}

#[test]
fn bring_back_goes_away_and_keeps_the_run_that_it_replaces() {
    let mut page = Page::open("");
    page.play(30);
    page.press(Command::NewGame);
    page.play(4);
    page.press(Command::BringBack);
    page.press(Command::BringBack);
    assert_eq!((page.moves(), page.kept(), page.offers_back()), (30, vec![4], false));
    page.press(Command::Restore(0));
    assert_eq!((page.moves(), page.kept(), page.offers_back()), (4, vec![30], true));
}

#[test]
fn a_trip_to_the_replay_page_changes_nothing() {
    let mut page = Page::open("");
    let run = page.play(30);
    let best = page.state.visit.best();
    page.send(Msg::LeavingForReplay { review: false });
    page.reload();
    assert_eq!((page.run(), page.state.visit.best(), page.kept()), (run, best, vec![]));
    page.press(Command::NewGame);
    assert_eq!(page.kept(), [30]);
}

#[test]
fn redo_outlasts_a_trip_to_the_replay_page() {
    let mut page = Page::open("");
    let run = page.play(30);
    (0..10).for_each(|_| _ = page.press(Command::Undo));
    page.send(Msg::LeavingForReplay { review: false });
    page.reload();
    assert_eq!(page.moves(), 20);
    (0..10).for_each(|_| _ = page.press(Command::Redo));
    assert_eq!(page.run(), run);
}

#[test]
fn a_revived_page_keeps_its_run_and_what_was_played_since() {
    let mut first = Page::open("#seed=1");
    let run = first.play(30);
    let mut second = Page::with_storage("#seed=2", first.stored(), 2000);
    second.play(50);
    first.send(Msg::Revived(second.stored()));
    assert_eq!((first.run(), first.kept()), (run, vec![50]));
    assert_eq!(first.state.visit.best(), second.state.visit.best());
}

#[test]
fn best_rises_only_with_the_players_own_move() {
    let mut page = Page::open(&link(1, 60));
    page.press(Command::Undo);
    page.press(Command::Redo);
    assert_eq!((page.moves(), page.state.visit.best()), (60, 0));

    page.press(Command::NewGame);
    let best = page.play(20).game.tally().score;
    (0..10).for_each(|_| _ = page.press(Command::Undo));
    page.state.visit.autoplay(Direction::Up);
    assert!(page.play(40).game.tally().score > best);
    page.reload();
    assert_eq!(page.state.visit.best(), best);
}

/// Golden data: add to it, and never change it.
#[test]
fn what_a_tab_stored_in_any_version_comes_back() {
    const FOUR_MOVES: &str = "1.42.0.0.0.0.4.4.yC.82193d75";
    const TAKEN_OVER: &str = "1.7.aa00000000000000.9000.480.2.1.1.C.2a0439fc";
    let version_1 =
        StoredVisit { visit: None, version_1: [TAKEN_OVER, FOUR_MOVES].map(|run| Some(run.into())) };
    let text = format!("2 16 1\n1 0 0 {TAKEN_OVER}\n1 500 0 {FOUR_MOVES}");
    let version_2 = StoredVisit { visit: Some(text.clone()), ..StoredVisit::default() };
    for stored in [version_1, version_2.clone()] {
        let mut page = Page::with_storage("", stored, 1);
        assert_eq!(page.kept(), [481, 4]);
        page.press(Command::BringBack);
        assert_eq!(page.run().to_string(), TAKEN_OVER);
    }
    let mut page = Page::with_storage(&format!("#run={FOUR_MOVES}"), version_2, 1);
    assert_eq!((page.state.visit.best(), page.state.visit.score_to_beat()), (16, Some(500)));
    assert_eq!(page.stored().visit, Some(text));
}

#[test]
fn a_corrupt_line_costs_only_its_own_run() {
    let mut page = Page::open("");
    for moves in [5, 6, 7] {
        page.play(moves);
        page.press(Command::NewGame);
    }
    let text = page.stored().visit.unwrap().replace(".6.6.", ".6.<b>.");
    assert_eq!(
        Page::with_storage("", StoredVisit { visit: Some(text), ..StoredVisit::default() }, 1).kept(),
        [5, 7]
    );
}

#[derive(Clone, Debug)]
enum Replacement {
    Restart,
    NewGame,
    Link(u64, u32),
    Reload,
    BringBack,
    Restore(usize),
}

fn any_replacement() -> impl Strategy<Value = Replacement> {
    prop_oneof![
        Just(Replacement::Restart),
        Just(Replacement::NewGame),
        (0..3_u64, 0..30_u32).prop_map(|(seed, moves)| Replacement::Link(seed, moves)),
        Just(Replacement::Reload),
        Just(Replacement::BringBack),
        (0..KEPT_RUNS).prop_map(Replacement::Restore),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..ProptestConfig::with_cases(100) })]

    /// `owed` is each run that the player has moved in and left, until the rules let it go.
    #[test]
    fn no_replacements_lose_a_run_that_the_rules_keep(
        steps in proptest::collection::vec((prop_oneof![Just(0), 1..30_u32], any_replacement()), 0..60),
    ) {
        let mut page = Page::open("");
        let (mut owed, mut moved_in) = (Vec::<Game>::new(), false);
        for (moves, replacement) in steps {
            let before = page.run();
            let left = page.play(moves).game;
            moved_in |= left != before.game;
            match replacement {
                Replacement::Restart => _ = page.press(Command::Restart),
                Replacement::NewGame => _ = page.press(Command::NewGame),
                Replacement::Link(seed, moves) => page.follow(&link(seed, moves)),
                Replacement::Reload => page.reload(),
                Replacement::BringBack => _ = page.press(Command::BringBack),
                Replacement::Restore(place) => _ = page.press(Command::Restore(place)),
            }
            let current = page.run().game;
            if current != left || !moved_in {
                let taken_up = owed.contains(&current);
                owed.retain(|game| *game != current);
                if moved_in {
                    owed.retain(|game| *game != left);
                    if owed.len() == KEPT_RUNS {
                        let lowest = owed.iter().map(|game| game.tally().score).min();
                        owed.remove(owed.iter().position(|game| Some(game.tally().score) == lowest).unwrap());
                    }
                    owed.push(left);
                }
                moved_in = taken_up;
            }
            prop_assert!(page.state.visit.kept().eq(&owed));
        }
    }

    /// Most lines hold a real link, so that the odd numbers before it are put to use.
    #[test]
    fn no_stored_text_stops_play(
        head in "2 [0-9]{1,9} [01]",
        lines in prop::collection::vec(("[01] [0-9]{1,3} [0-9]{1,9}", 0..40_u32, prop::option::weighted(0.2, "\\PC{1,9}")), 1..4),
    ) {
        let line = |(numbers, moves, junk): &(String, u32, Option<String>)| {
            format!("\n{numbers} {}", junk.clone().unwrap_or_else(|| link(2, *moves).replace("#run=", "")))
        };
        let text = head + &lines.iter().map(line).collect::<String>();
        let stored = StoredVisit { visit: Some(text.clone()), version_1: [Some(text), None] };
        let has_a_run = lines.iter().any(|(_, _, junk)| junk.is_none());
        prop_assert_eq!(stored.clone().into_visit().is_some(), has_a_run);

        let mut page = Page::with_storage("", stored, 1);
        prop_assert_eq!(page.play(3).game.tally().moves, 3);
        page.press(Command::BringBack);
        page.press(Command::Redo);
        prop_assert!(page.run().game.board().largest().is_some());
    }
}
