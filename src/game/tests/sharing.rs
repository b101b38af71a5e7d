use engine::Direction::Left;

use super::page::Page;
use crate::game::model::{Command, Confirmation, Effect, Line, LinkKind, Msg, lines};

fn copied(page: &mut Page, kind: LinkKind) -> String {
    let [Effect::Copy(_, fragment)] = &page.press(Command::Copy(kind))[..] else {
        panic!("nothing was copied")
    };
    fragment.clone()
}

#[test]
fn copy_link_puts_the_game_in_the_address_bar() {
    let mut page = Page::open("");
    let run = page.play(9);
    assert_eq!(copied(&mut page, LinkKind::Game), page.fragment());
    assert_eq!(Page::open(page.fragment()).run(), run);
}

#[test]
fn only_a_link_of_over_2000_characters_gets_a_warning() {
    let mut page = Page::open("");
    for (length, confirmation) in
        [(2000, Confirmation::Copied(LinkKind::Game)), (2001, Confirmation::CopiedLongLink)]
    {
        page.send(Msg::Copied(LinkKind::Game, length));
        assert_eq!(lines::line(&page.state), Some(Line::Confirmation(confirmation)));
    }
}

#[test]
fn a_challenge_carries_the_players_own_score() {
    let mut page = Page::open("#position=3300000000000000&seed=5");
    assert_eq!(copied(&mut page, LinkKind::Challenge), "#position=3300000000000000&seed=5");
    page.press(Command::Move(Left));
    assert_eq!(copied(&mut page, LinkKind::Challenge), "#position=3300000000000000&seed=5&beat=16");
    page.autoplay(Left);
    assert_eq!(copied(&mut page, LinkKind::Challenge), "#position=3300000000000000&seed=5");
}

#[test]
fn a_score_to_beat_lasts_until_a_new_game() {
    let mut page = Page::open("#position=3300000000000000&seed=5&beat=15");
    page.press(Command::Move(Left));
    page.press(Command::Restart);
    assert_eq!(page.state.playing.record().challenge, Some(15));
    page.press(Command::NewGame);
    assert_eq!(page.state.playing.record().challenge, None);
}

#[test]
fn autoplay_wins_no_challenge() {
    let mut page = Page::open("#position=3030000000000000&seed=5&beat=15");
    page.autoplay(engine::Direction::Down);
    page.press(Command::Move(Left));
    assert_eq!((page.state.snapshot().tally.score, page.best()), (16, 0));
    assert!(!page.state.challenge().unwrap().beaten);
}

#[test]
fn todays_game_is_the_seed_that_spells_the_date() {
    let mut page = Page::open("");
    assert_eq!(page.press(Command::DailyGame), [Effect::RevealBoard, Effect::FocusBoard]);
    assert_eq!((page.run(), page.fragment()), (Page::open("#seed=20261225").run(), "#seed=20261225"));
}
