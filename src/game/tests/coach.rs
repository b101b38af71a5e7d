use coach::protocol::{Answer, Question, QuestionId, Reply, Request, WordedAdvice};
use engine::Direction::{self, Down, Left};

use super::page::Page;
use crate::game::model::{Alert, CoachNote, Command, Effect, Line, Msg, Pace, lines};
use crate::input::Input;
use crate::input::keys::Key;
use crate::model::coach::{CoachEffect, CoachMsg, STALL_MS};

const NEAR_WIN: &str = "#position=aa00000000000000&seed=1";

fn asked(effects: &[Effect]) -> QuestionId {
    let id = effects.iter().find_map(|effect| match effect {
        Effect::Coach(CoachEffect::Send(Request::Ask(id, Question::Advice(_) | Question::Move(_)))) => {
            Some(*id)
        }
        _ => None,
    });
    id.expect("the coach was asked nothing")
}

fn answer(page: &mut Page, id: QuestionId, direction: Direction) -> Vec<Effect> {
    if page.state.autoplay {
        return page.send(Msg::Coach(CoachMsg::Reply(Reply::Answer(id, Answer::Move(Some(direction))))));
    }
    let advice = Answer::Advice(Some(WordedAdvice {
        direction,
        words: "Move.".into(),
        odds: String::new(),
        cells: Default::default(),
    }));
    page.send(Msg::Coach(CoachMsg::Reply(Reply::Answer(id, advice))))
}

fn key(key: Key) -> Msg {
    Input::Key(key.into()).into()
}

#[test]
fn a_move_cancels_the_question_and_a_late_answer_is_dropped() {
    let mut page = Page::open(NEAR_WIN);
    let id = asked(&page.press(Command::Hint));
    assert!(page.press(Command::Move(Down)).contains(&CoachEffect::Send(Request::Cancel(id)).into()));
    let again = asked(&page.press(Command::Hint));
    answer(&mut page, id, Down);
    assert_eq!(lines::advised(&page.state), None);
    answer(&mut page, again, Left);
    assert_eq!(lines::advised(&page.state), Some(Left));
}

#[test]
fn a_hint_outlasts_a_blocked_move_but_not_an_undone_continue() {
    let mut page = Page::open(NEAR_WIN);
    let id = asked(&page.press(Command::Hint));
    answer(&mut page, id, Left);
    page.press(Command::Move(Direction::Up));
    assert_eq!(lines::advised(&page.state), Some(Left));

    page.press(Command::Move(Left));
    page.press(Command::Continue);
    let id = asked(&page.press(Command::Hint));
    answer(&mut page, id, Down);
    page.press(Command::Undo);
    assert_eq!(lines::advised(&page.state), None);
}

#[test]
fn a_download_is_watched_from_the_first_question_until_it_ends() {
    let watch = || Effect::from(CoachEffect::ExpectProgress(STALL_MS));
    let mut page = Page::open(NEAR_WIN);
    assert!(page.press(Command::Hint).contains(&watch()));
    assert!(!page.press(Command::Hint).contains(&watch()), "asking again must not put the deadline off");
    assert_eq!(page.send(Msg::Coach(CoachMsg::Reply(Reply::Loading(40)))), [watch()]);

    assert_eq!(page.send(Msg::Coach(CoachMsg::Failed)), [CoachEffect::Stop.into()]);
    page.press(Command::Move(Down));
    assert_eq!(page.state.alert, Some(Alert::CoachFailed));
    assert!(page.press(Command::Retry).contains(&watch()));
    assert_eq!(page.send(Msg::Coach(CoachMsg::Reply(Reply::Ready))), [CoachEffect::Loaded.into()]);
    assert_eq!(page.state.alert, None);
}

#[test]
fn autoplay_keeps_the_screen_awake_until_the_pause() {
    let mut page = Page::open(NEAR_WIN);
    let effects = page.press(Command::ToggleAutoplay);
    assert!(effects.contains(&Effect::KeepAwake(true)));
    assert!(answer(&mut page, asked(&effects), Down).contains(&Effect::StartTimer(180)));
    assert_eq!(page.send(Msg::Shown), [Effect::KeepAwake(true)]);

    let id = asked(&page.send(Msg::AutoplayIsDue));
    assert!(answer(&mut page, id, Left).contains(&Effect::KeepAwake(false)));
    assert_eq!((page.moves(), page.state.autoplay, page.best()), (2, false, 0));
}

#[test]
fn only_the_keys_that_set_its_speed_leave_autoplay_on() {
    let mut page = Page::open(NEAR_WIN);
    let id = asked(&page.press(Command::ToggleAutoplay));
    answer(&mut page, id, Down);
    page.send(key(Key::MoveFocus));
    assert_eq!(page.send(key(Key::Slower)), [Effect::StartTimer(700)]);
    assert_eq!((page.state.autoplay, page.state.pace), (true, Pace::Slow));
    assert!(page.send(key(Key::Other)).contains(&Effect::StopTimer));
    assert!(!page.state.autoplay);
}

#[test]
fn a_move_is_made_before_the_coach_is_asked_and_only_its_own_remark_shows() {
    let remark_id = |effects: Vec<Effect>| {
        effects.into_iter().find_map(|effect| match effect {
            Effect::Coach(CoachEffect::Send(Request::Ask(id, Question::Remark(..)))) => Some(id),
            _ => None,
        })
    };
    let mut page = Page::open("#seed=42");
    assert_eq!(remark_id(page.press(Command::Move(Left))), None);
    page.press(Command::ToggleCoach);
    let [first, second] =
        [Direction::Right, Left].map(|direction| remark_id(page.press(Command::Move(direction))).unwrap());
    assert_eq!(page.state.snapshot().tally.moves, 3);
    let said = page.state.announcement.clone();
    for (id, words) in [(second, "Inaccuracy."), (first, "Late.")] {
        page.send(Msg::Coach(CoachMsg::Reply(Reply::Answer(id, Answer::Remark(Some(words.into()), false)))));
    }
    let remark = CoachNote::Remark { words: "Inaccuracy.".into(), is_mistake: false };
    assert_eq!((lines::line(&page.state), page.state.announcement), (Some(Line::Coach(remark)), said));
}

#[test]
fn retry_gives_only_the_help_that_the_player_is_waiting_for() {
    use Command::{Hint, Move, ToggleAutoplay, ToggleCoach};
    for (before, after, given) in [
        (&[ToggleAutoplay][..], &[][..], "autoplay"),
        (&[ToggleAutoplay], &[ToggleCoach], "nothing"),
        (&[ToggleAutoplay], &[Move(Down)], "nothing"),
        (&[Hint], &[Move(Down)], "hint"),
        (&[ToggleCoach, Hint], &[], "hint"),
        (&[ToggleCoach, Hint], &[Move(Down)], "remark"),
        (&[ToggleCoach, Move(Down)], &[], "remark"),
        (&[ToggleCoach, Move(Down)], &[Command::Undo], "nothing"),
    ] {
        let mut page = Page::open(NEAR_WIN);
        before.iter().for_each(|&command| _ = page.press(command));
        page.send(Msg::Coach(CoachMsg::Failed));
        after.iter().for_each(|&command| _ = page.press(command));
        let effects = page.press(Command::Retry);
        assert!(effects.contains(&CoachEffect::ExpectProgress(STALL_MS).into()));
        let is_remark = |effect: &Effect| {
            matches!(effect, Effect::Coach(CoachEffect::Send(Request::Ask(_, Question::Remark(..)))))
        };
        let happened = match page.state.question {
            None => "nothing",
            Some(_) if page.state.autoplay => "autoplay",
            Some(_) if effects.iter().any(is_remark) => "remark",
            Some(_) => "hint",
        };
        assert_eq!((happened, page.state.alert), (given, None), "{before:?} {after:?}");
    }
}
