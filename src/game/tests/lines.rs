use coach::protocol::{Answer, Reply};
use coach::review::Habit;
use engine::Direction::{Down, Left};

use super::page::Page;
use crate::game::model::{
    Challenge, CoachNote, Command, Confirmation, Effect, Line, Msg, Prompt, Standing, lines,
};
use crate::library::PastReview;
use crate::model::coach::CoachMsg;

/// Left scores 16 points.
const CHALLENGE: &str = "#position=3300000000000000&seed=5&beat=15";

fn coach_loads(page: &mut Page) {
    page.send(Msg::Coach(CoachMsg::Reply(Reply::Loading(40))));
}

#[test]
fn a_confirmation_outranks_the_coach() {
    let mut page = Page::open(CHALLENGE);
    page.press(Command::ToggleCoach);
    page.press(Command::Move(Left));
    page.press(Command::Redo);
    coach_loads(&mut page);
    assert_eq!(lines::line(&page.state), Some(Line::Confirmation(Confirmation::NothingToRedo)));
    page.press(Command::Move(Down));
    coach_loads(&mut page);
    assert_eq!(lines::line(&page.state), Some(Line::Coach(CoachNote::Loading(40))));
}

#[test]
fn the_standing_lines_give_way_to_a_line_autoplay_or_an_alert() {
    let interruptions: [fn(&mut Page); 3] = [
        |page| _ = page.press(Command::Redo),
        |page| _ = page.press(Command::ToggleAutoplay),
        |page| page.follow("#seed=x"),
    ];
    for interrupt in interruptions {
        let mut page = Page::open(CHALLENGE);
        let challenge = Some(Challenge { score: 15, beaten: false });
        assert_eq!(lines::shown_challenge(&page.state), challenge);
        assert_eq!(lines::standing(&page.state), Some(Standing { day: None, prompt: Some(Prompt::Rules) }));
        interrupt(&mut page);
        assert_eq!((lines::standing(&page.state), lines::shown_challenge(&page.state)), (None, None));
    }
}

#[test]
fn the_way_back_to_a_review_replaces_the_goal_which_a_halted_game_does_not_show() {
    let mut page = Page::open("#position=aa00000000000000");
    page.press(Command::Move(Left));
    assert_eq!(lines::standing(&page.state), None);
    page.send(Msg::HasReview(true));
    page.press(Command::Undo);
    assert_eq!(lines::standing(&page.state).unwrap().prompt, Some(Prompt::ResumeReview));
}

#[test]
fn a_challenge_is_beaten_only_by_more_points() {
    for (score, beaten) in [(15, true), (16, false)] {
        let mut page = Page::open(&format!("#position=3300000000000000&seed=5&beat={score}"));
        page.press(Command::Move(Left));
        assert_eq!(page.state.challenge(), Some(Challenge { score, beaten }));
    }
}

#[test]
fn a_challenge_stays_in_sight_beside_the_coachs_remarks() {
    let mut page = Page::open(CHALLENGE);
    page.press(Command::ToggleCoach);
    for (direction, beaten) in [(Down, false), (Left, true)] {
        page.press(Command::Move(direction));
        assert_eq!(lines::shown_challenge(&page.state), Some(Challenge { score: 15, beaten }));
        page.hear_remark(false);
        assert_eq!(lines::shown_challenge(&page.state), Some(Challenge { score: 15, beaten }));
    }
}

#[test]
fn the_way_back_to_a_review_ends_with_the_next_game_and_the_focus_takes_its_place() {
    let mut page = Page::open(CHALLENGE);
    page.send(Msg::HasReview(true));
    page.play(20);
    let (id, review) =
        (page.state.playing.id(), PastReview { focus: Some(Habit::NoCorner), ..PastReview::default() });
    page.state.library.set_review(id, review, &mut Vec::<Effect>::new());
    assert!(page.press(Command::NewGame).contains(&Effect::ForgetReview));
    assert_eq!(lines::standing(&page.state).unwrap().prompt, Some(Prompt::Focus(Habit::NoCorner)));
    page.press(Command::DismissFocus);
    page.reload();
    assert_eq!(page.games().listed().filter(|game| game.review.is_some()).count(), 1);
    assert_eq!(lines::standing(&page.state).unwrap().prompt, Some(Prompt::Rules));
}

#[test]
fn a_good_move_leaves_the_standing_lines_alone() {
    let mut page = Page::open("#seed=42");
    page.press(Command::ToggleCoach);
    page.press(Command::Move(Left));
    coach_loads(&mut page);
    page.send(Msg::Coach(CoachMsg::Reply(Reply::Answer(
        page.state.question.unwrap(),
        Answer::Remark(None, false),
    ))));
    assert_eq!((lines::line(&page.state), lines::standing(&page.state).is_some()), (None, true));
}
