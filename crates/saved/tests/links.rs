mod common;

use common::{GOLDEN_LINK, any_run, golden_run, seeded_config};
use engine::{Action, Direction, PositionError, Seed, SeedError};
use proptest::prelude::*;
use saved::{Address, LinkError, Recording, Run, verse};

#[test]
fn other_fragments_are_anchors() {
    for fragment in ["", "#", "#faq", "#seed", "#seeds=1", "#a=b&c=d"] {
        assert_eq!(Address::parse(fragment), Ok(None));
        assert!(!Address::is_named_by(fragment));
    }
}

#[test]
fn seed_and_position_come_in_either_order() {
    let both = Address::Position("aa34456734564567".parse().unwrap(), Some(Seed(5)));
    for fragment in ["#position=AA34456734564567&seed=5", "#seed=5&position=aa34456734564567&from=chat"] {
        assert_eq!(Address::parse(fragment), Ok(Some(both.clone())));
    }
}

#[test]
fn a_bad_address_names_its_cause() {
    let too_long = format!("#run=1.7.0.0.0.0.0.200004.{}.00000000", "A".repeat(66_668));
    for (fragment, error) in [
        ("#seed=", LinkError::Seed(SeedError::Empty)),
        ("#seed=1&position=12", LinkError::Position(PositionError::Length(2))),
        ("#seed=1&seed=2", LinkError::Repeated("seed")),
        ("#run=hello", LinkError::NotARun),
        ("#run=2.anything", LinkError::NewerVersion(2)),
        ("#run=1.7.1200000000000000.0.0.0.1.1.C.234967a4", LinkError::IllegalMove(1, Direction::Left)),
        (&too_long, LinkError::TooManyMoves),
    ] {
        assert_eq!(Address::parse(fragment), Err(error));
        assert!(Address::is_named_by(fragment));
    }
}

#[test]
fn a_link_cut_anywhere_says_so() {
    for length in "#run=".len()..GOLDEN_LINK.len() {
        assert_eq!(Address::parse(&GOLDEN_LINK[..length]), Err(LinkError::Cut), "{length}");
    }
}

#[test]
fn a_link_changed_anywhere_is_refused() {
    for place in "#run=".len()..GOLDEN_LINK.len() {
        let mut changed = GOLDEN_LINK.to_string();
        changed.replace_range(place..=place, if &GOLDEN_LINK[place..=place] == "3" { "4" } else { "3" });
        assert!(Address::parse(&changed).is_err(), "{place}");
    }
}

#[test]
fn a_link_costs_a_third_of_a_character_a_move() {
    let run = golden_run();
    assert!(run.to_string().len() < run.game.played().len() / 3 + 40);
}

#[test]
fn a_link_keeps_an_undo_history_that_was_partly_used() {
    let mut run = golden_run();
    (0..1000).for_each(|_| _ = run.game.apply(Action::Undo));
    assert_eq!(run.game.undo_depth(), 24);
    assert_eq!(run.to_string().parse(), Ok(run));
}

#[test]
fn a_branch_is_the_run_as_it_stood() {
    let mut run = golden_run();
    let recording = Recording::from(run.clone());
    assert_eq!(recording.branch(recording.moves(), Seed(0)), Some(run.clone()));
    (0..50).for_each(|_| _ = run.game.apply(Action::Undo));
    let branch = recording.branch(recording.moves() - 50, Seed(0)).unwrap();
    assert_eq!(branch.game.with_undo_depth(run.game.undo_depth()), run.game);
}

proptest! {
    #![proptest_config(seeded_config())]

    /// Equal games have the same board, score, undo history and future tiles.
    #[test]
    fn any_run_survives_its_link(run in any_run()) {
        let address = Address::Run(run);
        prop_assert_eq!(Address::parse(&address.to_string()), Ok(Some(address)));
    }

    #[test]
    fn a_challenge_deals_the_same_opening(run in any_run()) {
        let opened: Run = Address::parse(&Address::challenge(run.game.start()).to_string()).unwrap().unwrap().open(Seed(0));
        prop_assert_eq!(opened.game.start().deal(), run.game.start().deal());
    }
}

#[test]
fn a_link_of_50000_moves_opens_whole() {
    let link = include_str!("data/long-game.link").trim();
    let Ok(Some(Address::Run(run))) = Address::parse(link) else { panic!("refused") };
    assert_eq!(run.game.tally().moves, 50_000);
    assert_eq!(run.game.board().largest().map(engine::Tile::value), Some(65_536));
    let file = verse::write(&run.clone().into()).unwrap();
    assert_eq!(saved::read(&file).unwrap().last().tally, run.game.tally());
}
