//! The stored visit, in each of its versions.

use proptest::prelude::*;

use super::page::{Page, SharedDevice, link};
use super::properties::seeded;
use crate::game::model::Command;
use crate::library::visit::{Entry, RunId, StoredVisit, Visit};

const FOUR_MOVES: &str = "1.42.0.0.0.0.4.4.yC.82193d75";
const TAKEN_OVER: &str = "1.7.aa00000000000000.9000.480.2.1.1.C.2a0439fc";

/// Golden data: add to it, and never change it.
#[test]
fn what_a_tab_stored_in_any_version_comes_back() {
    let version_1 =
        StoredVisit { visit: None, version_1: [TAKEN_OVER, FOUR_MOVES].map(|run| Some(run.into())) };
    let text = format!("2 16 1\n1 0 0 {TAKEN_OVER}\n1 500 0 {FOUR_MOVES}");
    let version_2 = StoredVisit { visit: Some(text), ..StoredVisit::default() };
    for stored in [version_1, version_2.clone()] {
        let mut page = Page::on(&SharedDevice::default(), "", stored);
        assert_eq!(page.kept(), [481, 4]);
        page.press(Command::BringBack);
        assert_eq!(page.run().to_string(), TAKEN_OVER);
    }
    let page = Page::on(&SharedDevice::default(), &format!("#run={FOUR_MOVES}"), version_2);
    let visit = &page.state.visit;
    assert_eq!(
        (visit.best(), visit.score_to_beat(), page.kept(), page.offers_back()),
        (16, Some(500), vec![481], true)
    );
}

/// Golden data: add to it, and never change it.
#[test]
fn version_3_opens_from_the_device_and_is_written_the_same() {
    let text = format!("3 16 20 1\n4000000001 6 0 1 1 0 0 {TAKEN_OVER}\n77 7 1 1 0 500 1 {FOUR_MOVES}");
    assert_eq!(Visit::read(&text, RunId(0)).unwrap().stored(), text);

    let device = SharedDevice::default();
    device.borrow_mut().remembered = Some(text);
    device.borrow_mut().preferences.remember = true;
    let mut page = Page::on(&device, "", StoredVisit::default());
    let visit = &page.state.visit;
    assert_eq!(
        (page.moves(), visit.best(), visit.score_to_beat(), visit.suggested_remember),
        (3, 16, Some(500), true)
    );
    page.press(Command::Redo);
    assert_eq!(page.run().to_string(), FOUR_MOVES);
    page.press(Command::BringBack);
    assert_eq!(page.run().to_string(), TAKEN_OVER);
}

/// Golden data: add to it, and never change it.
#[test]
fn version_3_may_list_the_old_ids_of_its_runs() {
    let text = format!("3 16 0 0 5 77\n5 7 0 1 1 0 0 {TAKEN_OVER}\n77 8 0 1 0 0 0 {FOUR_MOVES}");
    let visit = Visit::read(&text, RunId(0)).unwrap();
    assert!(visit.is_at(&Entry::read(&format!("5 6 1 1 0 0 1 {FOUR_MOVES}")).unwrap()));
    assert_eq!(visit.stored(), text);
    assert!(visit.for_device().stored().starts_with("3 16 0 0\n"));
}

#[test]
fn a_corrupt_line_costs_only_its_own_run() {
    let mut page = Page::open("");
    for moves in [5, 6, 7] {
        page.play(moves);
        page.press(Command::NewGame);
    }
    assert_eq!(Page::with_storage(&page.state.visit.stored().replace(".6.6.", ".6.<b>.")).kept(), [5, 7]);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Most lines hold a real link, so that the odd numbers before it are put to use.
    #[test]
    fn no_stored_text_stops_play(
        head in "3 [0-9]{1,9} [0-9]{1,9} [01]( [0-3]){0,5}",
        lines in prop::collection::vec(
            ("[0-3] (4294967295|[0-9]) [01] [01] [01] [0-9]{1,3} [0-9]{1,9}", 0..40_u32, prop::option::weighted(0.2, "\\PC{1,9}")),
            1..4,
        ),
    ) {
        let line = |(numbers, moves, junk): &(String, u32, Option<String>)| {
            format!("\n{numbers} {}", junk.clone().unwrap_or_else(|| link(2, *moves).replace("#run=", "")))
        };
        let text = head + &lines.iter().map(line).collect::<String>();
        let has_a_run = lines.iter().any(|(_, _, junk)| junk.is_none());
        prop_assert_eq!(Visit::read(&text, RunId(0)).is_some(), has_a_run);

        let mut page = Page::with_storage(&text);
        page.device.borrow_mut().remembered = Some(text);
        page.press(Command::ToggleRemember);
        prop_assert_eq!(page.play(3).game.tally().moves, 3);
        page.press(Command::BringBack);
        page.press(Command::Redo);
        page.reload();
        prop_assert!(page.run().game.board().largest().is_some());
    }
}
