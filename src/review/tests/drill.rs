use std::collections::HashSet;

use super::page::Page;
use crate::review::model::effect::{Effect, StorageKey};
use crate::review::model::messages::Msg;
use crate::review::model::state::ModeInput;
use crate::review::model::stored::Stored;
use crate::review::modes::drill::state::Goal;
use crate::review::modes::drill::{DrillMsg, stored};
use crate::review::modes::set_up::SetUpMsg;
use crate::review::text;

/// Left and right make the goal.
const NEAR_GOAL: &str = "#position=9900000000000000&drill=1024";

fn record(page: &Page) -> (u32, u32) {
    let record = stored::tally(page.state.mode.drill().unwrap(), &page.library);
    (record.made, record.tries)
}

#[test]
fn a_try_counts_once_and_only_without_undo() {
    let mut page = Page::open(NEAR_GOAL);
    for (keys, comment, tally) in [
        ("r r", "Make 1024", (0, 0)),
        ("a", "You made 1024!", (1, 1)),
        ("s z d", "does not change your tally", (1, 1)),
        ("r s r", "Make 1024", (1, 2)),
        ("s z ArrowLeft", "does not change your tally", (1, 3)),
    ] {
        page.press(keys);
        assert!(page.comment().contains(comment), "{}", page.comment());
        assert_eq!(record(&page), tally, "after {keys}");
    }
    assert_eq!(record(&page.revisit(NEAR_GOAL, false)), (1, 3));
    assert_eq!(record(&page.revisit("#position=9900000000000000&drill=2048", false)), (0, 0));
}

#[test]
fn a_jam_ends_the_try() {
    let mut page = Page::open("#position=9934456734564567&drill=2048");
    page.press("a");
    assert!(page.comment().starts_with("No move is left"));
    assert_eq!(record(&page), (0, 1));
}

#[test]
fn each_try_has_fresh_tiles_and_a_move_waits_for_no_coach() {
    let mut page = Page::open(NEAR_GOAL);
    let boards = HashSet::<String>::from_iter((0..20).map(|_| {
        page.send(DrillMsg::TryAgain);
        page.send(ModeInput::Move(engine::Direction::Down));
        page.code()
    }));
    assert!(boards.len() > 5);
}

#[test]
fn a_drill_grades_the_move_that_was_made_and_only_hint_shows_the_next() {
    let is_untold = |page: &Page| page.scene().best.is_none() && page.scene().odds.is_none();
    let mut page = Page::open("#position=0000001021007654&drill=512");
    page.wait();
    assert!(is_untold(&page));
    page.press("w");
    assert!(is_untold(&page) && page.comment().contains(": you moved up | "), "{}", page.comment());
    page.press("h");
    let best = page.scene().best.unwrap();
    page.act(ModeInput::Move(best));
    assert!(is_untold(&page) && page.comment().starts_with("Best: "), "{}", page.comment());
}

#[test]
fn its_link_opens_it_and_a_bad_goal_is_named() {
    let mut page = Page::open("#position=0000001021007654");
    page.act(DrillMsg::Start);
    let [Effect::Copy(link)] = &page.send(DrillMsg::CopyLink)[..] else { panic!() };
    assert_eq!(link, "replay/#position=0000001021007654&drill=256");
    let mut pasted = Page::open("");
    pasted.act(Msg::FileRead(format!("Try (https://example.org/{}).", link.replace('&', "&amp;")).into()));
    assert_eq!(pasted.scene(), page.scene());
    for goal in ["3", "2", "", "x", "262144", "8&drill=16"] {
        let bad = Page::open(&format!("#position=0000001021007654&drill={goal}"));
        assert_eq!(bad.scene(), page.scene());
        assert!(text::alert(bad.alert.as_ref().unwrap()).contains("goal is not a tile"));
    }
}

const FAR_GOAL: &str = "#position=1100000000000000&drill=256";

fn after_31_moves() -> Page {
    let mut page = Page::open(FAR_GOAL);
    for turn in 0..31 {
        let open: Vec<_> = page.scene().snapshot.board.open_directions().collect();
        page.send(ModeInput::Move(open[turn % open.len()]));
    }
    page.wait();
    page
}

#[test]
fn a_try_that_is_left_comes_back_and_can_still_be_made() {
    let slips: [fn(&mut Page); 5] = [
        |page| page.press("r"),
        |page| page.press("r a r"),
        |page| page.press("Escape"),
        |page| page.act(SetUpMsg::Start),
        |page| page.act(DrillMsg::SetGoal(Goal::Last)),
    ];
    for slip in slips {
        let mut page = after_31_moves();
        let scene = page.scene();
        slip(&mut page);
        page.act(DrillMsg::BringBack);
        assert_eq!(page.scene(), scene);
    }
    let mut page = Page::open("#position=8000000000000008&drill=512");
    page.press("s r");
    assert_eq!(record(&page), (0, 1));
    page.act(DrillMsg::BringBack);
    page.press("a");
    assert_eq!(record(&page), (1, 1));
}

#[test]
fn a_reload_keeps_the_try_and_a_fresh_visit_counts_it() {
    let mut page = after_31_moves();
    let mut again = page.revisit(FAR_GOAL, true);
    again.wait();
    assert_eq!((again.scene(), record(&again)), (page.scene(), (0, 0)));
    assert_eq!(record(&page.revisit(FAR_GOAL, false)), (0, 1));
    page.press("z");
    assert_eq!(record(&page.revisit(FAR_GOAL, true)), (0, 1));
}

/// Golden data: add to it, and never change it.
#[test]
fn a_bookmark_opens_with_or_without_its_try() {
    for (try_link, moves) in [("", 0), (" 1.7.aa00000000000000.9000.480.2.1.1.C.2a0439fc", 1)] {
        let bookmark = format!("1\nnone 0 0 drill aa00000000000000 4096{try_link}");
        let page = Page::start(
            "",
            None,
            true,
            Default::default(),
            Stored([(StorageKey::Bookmarks, bookmark.into())].into()),
        );
        assert_eq!((page.mode(), page.scene().snapshot.tally.moves), ("drill", moves));
    }
}

#[test]
fn the_coach_shows_no_chance_of_a_tile_other_than_the_goal() {
    for (goal, has_numbers) in [("128", false), ("last20", false), ("512", true)] {
        let mut page = Page::open(&format!("#position=0000001021006543&drill={goal}"));
        page.press("h");
        assert_eq!((page.scene().odds.is_some(), page.scene().best.is_some()), (has_numbers, true), "{goal}");
    }
}

#[test]
fn the_short_drill_is_made_by_lasting_20_moves() {
    let mut page = Page::open("#position=1100000000000000&drill=last20");
    for left in (1..=20).rev() {
        let task = if left == 20 { page.comment() } else { page.scene().label };
        assert!(task.starts_with(&format!("Last {left} more move")), "{task}");
        page.send(ModeInput::Move(page.scene().snapshot.board.open_directions().last().unwrap()));
    }
    assert_eq!((page.comment().starts_with("You lasted 20 moves!"), record(&page)), (true, (1, 1)));
    assert_eq!(
        page.send(DrillMsg::CopyLink),
        [Effect::Copy("replay/#position=1100000000000000&drill=last20".into())]
    );
}

#[test]
fn a_dead_board_cannot_be_drilled() {
    let mut page = Page::open("#position=1212212112122121");
    page.act(DrillMsg::Start);
    for page in [page, Page::open("#position=1212212112122121&drill=64")] {
        assert_eq!(page.mode(), "browse");
        assert!(text::alert(page.alert.as_ref().unwrap()).contains("nothing to drill"));
    }
}
