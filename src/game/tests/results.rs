//! Results, milestones and sounds, from the model through to their words.

use engine::Direction::{Down, Left, Right};
use engine::Tile;
use saved::Address;

use super::page::{Page, link};
use crate::game::model::{Command, Effect, Prompt, Sound, lines, share};
use crate::game::text::{announcement, comparison, help, news, share_card};

/// Left scores 1,024 points and ends the game.
const NEAR_END: &str = "#position=9934456734564567&seed=1";
const NO_HELP: &str = "No Undo, hints or Autoplay.";

fn help_of(page: &Page) -> String {
    help(&page.state.result())
}

#[test]
fn a_result_names_its_help_which_outlasts_a_link_and_storage_but_not_a_restart() {
    let mut page = Page::open("#seed=42");
    page.press(Command::Undo);
    page.play(3);
    assert_eq!(help_of(&page), NO_HELP);
    page.press(Command::Undo);
    page.press(Command::Redo);
    assert_eq!(help_of(&page), "With Undo.");
    page.press(Command::ToggleCoach);
    page.play(1);
    page.hear_remark(false);
    assert_eq!(help_of(&page), "With Undo.", "advice counts only once a move has followed it");
    page.play(1);
    let words = "With Undo, and hints or the coach.";
    assert_eq!([help_of(&page), help_of(&Page::open(&page.state.playing.fragment()))], [words; 2]);
    page.press(Command::Restart);
    assert_eq!(help_of(&page), NO_HELP);
    page.reload();
    page.press(Command::BringBack);
    assert_eq!(help_of(&page), words);
    page.autoplay(page.state.snapshot().board.open_directions().next().unwrap());
    assert_eq!(help_of(&page), "With Autoplay, Undo, and hints or the coach.");
}

#[test]
fn an_old_link_claims_nothing_until_help_is_used() {
    let mut page = Page::open(&link(7, 12));
    page.play(2);
    assert_eq!([help_of(&page), help_of(&Page::open(&page.state.playing.fragment()))], ["", ""]);
    page.press(Command::Undo);
    assert_eq!(help_of(&page), "With Undo.");
}

#[test]
fn a_result_is_compared_with_the_players_own_games() {
    let mut page = Page::open("");
    for (pair, words) in [
        ("88", "Your best this visit."),
        ("aa", "Your best this visit."),
        ("99", "Better than 1 of your last 2."),
        ("77", "Your best is 2,048."),
    ] {
        page.follow(&format!("#position={pair}34456534564567&seed=1"));
        page.press(Command::Move(Left));
        assert_eq!(
            (page.state.playing.record().is_over(), &*comparison(&page.state.result())),
            (true, words)
        );
    }
    page.follow(&link(1, 2000));
    assert_eq!(comparison(&page.state.result()), "");
}

#[test]
fn a_challenge_that_was_beaten_by_hand_stays_beaten_after_autoplay() {
    let mut page = Page::open("#position=3300000000000000&seed=5&beat=15");
    page.press(Command::Move(Left));
    page.autoplay(Down);
    assert_eq!(news(&page.state.result()), "You beat the challenge of 15 points!");
}

#[test]
fn the_end_tells_of_a_new_best_and_of_the_challenge() {
    let mut page = Page::open(&format!("{NEAR_END}&beat=1000"));
    page.press(Command::Move(Left));
    let said = announcement(&page.state.announcement.what);
    assert!(said.ends_with("You beat the challenge of 1,000 points! Your best this visit."), "{said}");
    assert_eq!(page.state.milestone, None);
    page.follow("#position=8834456734564567&seed=1&beat=512");
    page.press(Command::Move(Left));
    assert_eq!(news(&page.state.result()), "You did not beat the challenge of 512 points.");
    assert_eq!(comparison(&page.state.result()), "Your best is 1,024.");
}

#[test]
fn a_screen_reader_is_told_of_a_beaten_challenge_even_if_the_move_was_a_mistake() {
    let mut page = Page::open("#position=3300000000000000&seed=5&beat=15");
    page.press(Command::ToggleCoach);
    page.press(Command::Move(Left));
    page.hear_remark(true);
    let said = announcement(&page.state.announcement.what);
    assert!(said.starts_with("You beat the challenge of 15 points!"), "{said}");
}

#[test]
fn a_daily_game_carries_its_date() {
    let mut page = Page::open("#seed=20261225");
    assert_eq!(news(&page.state.result()), "Today’s game, 25 December 2026.");
    assert!(share_card(&share::result(&page.state)).contains("Daily game of 25 December 2026.\n"));
    page.pass_days(1);
    assert_eq!(news(&page.state.result()), "Daily game of 25 December 2026.");
    for other in ["#seed=42", "#seed=20261325", "#seed=20270229", "#position=1000000000000000&seed=20261225"]
    {
        assert_eq!(Page::open(other).state.day(), None, "{other}");
    }
}

#[test]
fn the_shared_text_holds_the_result_its_help_and_the_board() {
    let page = Page::open("#position=10002100345ca987");
    let words = format!("2048: 0 points in 0 moves. Largest tile: 4096. {NO_HELP}");
    assert_eq!(share_card(&share::result(&page.state)), words + "\n⬜⬛⬛⬛\n⬜⬜⬛⬛\n🟧🟧🟧🟩\n🟦🟦🟪🟥");
}

#[test]
fn only_a_new_largest_tile_from_256_up_is_celebrated_and_the_next_goal_follows() {
    let tile = |value| Tile::from_value(value).unwrap();
    for (position, before, after) in [
        ("5500", Prompt::Rules, Prompt::Rules),
        ("6600", Prompt::Rules, Prompt::NextGoal(tile(256))),
        ("7700", Prompt::NextGoal(tile(256)), Prompt::Made(tile(256))),
        ("7708", Prompt::NextGoal(tile(512)), Prompt::NextGoal(tile(512))),
        ("bb00", Prompt::NextGoal(tile(4096)), Prompt::Made(tile(4096))),
    ] {
        let mut page = Page::open(&format!("#position={position}000000000000&seed=1"));
        let prompt = |page: &Page| lines::standing(&page.state).unwrap().prompt.unwrap();
        assert_eq!(prompt(&page), before);
        page.press(Command::Move(Left));
        assert_eq!(prompt(&page), after);
        let said = announcement(&page.state.announcement.what);
        assert_eq!(said.contains("You made"), matches!(after, Prompt::Made(_)), "{said}");
        page.play(10);
        assert!(!matches!(after, Prompt::Made(_)) || prompt(&page) != after);
    }
}

#[test]
fn undo_ends_a_celebration() {
    let mut page = Page::open("#position=7700000000000000&seed=1");
    [Left, Down].into_iter().for_each(|way| _ = page.press(Command::Move(way)));
    assert!(page.state.milestone.is_some());
    page.press(Command::Undo);
    assert_eq!(page.state.milestone, None);
}

#[test]
fn sound_is_off_until_chosen_and_then_each_event_has_its_own() {
    let heard = |position: &str, way, is_on| {
        let mut page = Page::open(&Address::Position(position.parse().unwrap(), None).to_string());
        page.state.library.preferences.sound |= is_on;
        let sound = |effect| if let Effect::PlaySound(sound) = effect { Some(sound) } else { None };
        page.press(Command::Move(way)).into_iter().find_map(sound)
    };
    for (position, way, sound) in [
        ("1133000000000000", Left, Tile::from_value(16).map(Sound::Merge)),
        ("1200000000000000", Right, None),
        ("1200000000000000", Left, Some(Sound::Blocked)),
        ("aa00000000000000", Left, Some(Sound::Win)),
        ("9934456734564567", Left, Some(Sound::End)),
    ] {
        assert_eq!([heard(position, way, false), heard(position, way, true)], [None, sound]);
    }
    let pitches = Vec::from_iter(Tile::all().skip(1).map(|tile| Sound::Merge(tile).tones()[0].hertz));
    assert!(pitches.is_sorted_by(|low, high| low < high), "{pitches:?}");
}
