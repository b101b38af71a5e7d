use coach::review::Habit;

use super::page::{Page, link};
use crate::game::model::{Command, Effect, Prompt, lines, today};
use crate::game::text;
use crate::library::progress::{Achievement, Daily};
use crate::library::{Request, date, days};
use crate::model::{Menu, ShowMenu};

const TODAY: u32 = 20_261_225;

/// Opens the game of that many days ago from the sheet.
fn open_day(page: &mut Page, back: i32) {
    page.send(ShowMenu(Some(Menu::Today)));
    page.press(Command::ChooseDay(back));
    page.press(Command::DailyGame);
}

fn lose_day(page: &mut Page, back: i32) {
    open_day(page, back);
    page.play(2000);
}

fn solve_puzzle(page: &mut Page, date: u32, daily: Daily) {
    page.tab.run(Request::Achieve(Achievement::Daily(date, daily)));
    page.show();
}

fn shared(page: &mut Page) -> (String, String) {
    let [Effect::Share(shared, link)] = &page.press(Command::ShareDay)[..] else {
        panic!("nothing is shared")
    };
    (text::shared_words(shared), link.clone())
}

#[test]
fn dates_follow_the_calendar() {
    for (day, next, weekday) in
        [(20_261_231, 20_270_101, 4), (20_280_228, 20_280_229, 1), (20_270_228, 20_270_301, 7)]
    {
        assert_eq!(
            (date::shifted(day, 1), date::shifted(next, -1), date::weekday(day)),
            (next, day, weekday)
        );
    }
    assert!([0, 20_270_229, 20_271_301, 19_991_231, u32::MAX].iter().all(|&number| !date::is_date(number)));
}

#[test]
fn todays_game_goes_on_and_once_it_is_over_shows_its_result() {
    for mut page in [Page::open(""), Page::remembering()] {
        open_day(&mut page, 0);
        let run = page.play(12);
        page.press(Command::NewGame);
        open_day(&mut page, 0);
        assert_eq!((page.run(), page.kept(), today::is_due(&page.state)), (run, vec![], true));
        let lost = page.play(2000);
        assert!(!today::is_due(&page.state));
        page.press(Command::NewGame);
        open_day(&mut page, 0);
        assert_eq!(page.run(), lost);
    }
}

#[test]
fn the_first_try_counts_however_it_was_opened_and_a_later_one_says_so() {
    for mut page in [Page::open(""), Page::remembering()] {
        page.follow(&format!("#seed={TODAY}&beat=100"));
        page.play(3);
        page.press(Command::Restart);
        let first = page.play(2000).game.tally().score;
        assert!(!text::news(&page.state.result()).contains("Not the first try"));
        page.press(Command::Restart);
        page.play(5);
        page.press(Command::Undo);
        assert_ne!(page.play(2000).game.tally().score, first);
        assert!(text::news(&page.state.result()).contains("Not the first try"));
        page.send(ShowMenu(Some(Menu::Today)));
        assert_eq!(shared(&mut page).1, format!("#seed={TODAY}&beat={first}"));
    }
}

#[test]
fn a_first_try_that_was_left_stays_beside_the_one_that_was_finished() {
    let mut page = Page::open("");
    open_day(&mut page, 0);
    let first = page.play(30).game.tally().score;
    page.press(Command::Restart);
    page.play(2000);
    let words = text::day_result(&page.state, TODAY);
    assert!(
        words.starts_with(&format!("First try under way: {first} points so far. A later try: ")),
        "{words}"
    );
    assert!(shared(&mut page).0.ends_with("Not the first try.") && !today::is_due(&page.state));
}

#[test]
fn a_friends_moves_and_a_set_position_are_no_try_at_the_day() {
    for fragment in [link(TODAY.into(), 30), format!("#position=1100000000000000&seed={TODAY}")] {
        let mut page = Page::open(&fragment);
        page.play(2000);
        assert!(today::is_due(&page.state) && days::first_try(&page.state.library, TODAY).is_none());
    }
}

#[test]
fn days_in_a_row_count_a_game_or_a_puzzle_that_was_finished_on_its_day() {
    let mut page = Page::remembering();
    // A page reads only the twelve latest of the other games.
    for day in 1..=20 {
        assert_eq!(days::in_a_row(&page.state.library), day - 1);
        if day % 3 == 0 {
            let today = page.state.library.today;
            solve_puzzle(&mut page, today, Daily::Helped);
        } else {
            lose_day(&mut page, 0);
            assert!(
                day == 1
                    || text::announcement(&page.state.announcement.what)
                        .contains(&format!("{day} days in a row"))
            );
        }
        page.pass_days(1);
        page = page.new_tab();
    }
    page.pass_days(1);
    lose_day(&mut page, 1);
    solve_puzzle(&mut page, 20_270_114, Daily::CleanLate);
    assert_eq!(days::in_a_row(&page.state.library), 0);
    assert!(
        text::day_result(&page.state, 20_270_114).ends_with(
            "first try. It was finished on another day, so it does not add to your days in a row."
        )
    );
    assert_eq!(page.fragment(), "#seed=20270114");
    lose_day(&mut page, 0);
    assert_eq!(days::in_a_row(&page.state.library), 1);
}

#[test]
fn a_finished_day_is_shared_with_its_days_in_a_row() {
    let mut page = Page::remembering();
    assert_eq!(page.press(Command::ShareDay), []);
    lose_day(&mut page, 0);
    page.pass_days(1);
    solve_puzzle(&mut page, TODAY + 1, Daily::Clean);
    let words = "I solved the 2048 puzzle of 26 December 2026 at the first try. 2 days in a row.";
    assert_eq!(shared(&mut page), (words.into(), "learn/#day=20261226".into()));
    page.press(Command::ChooseDay(1));
    assert!(shared(&mut page).0.ends_with("Daily game of 25 December 2026."));
}

#[test]
fn a_new_day_opens_on_an_unfinished_game_but_not_on_a_game_over() {
    let mut page = Page::remembering();
    let run = page.play(30);
    page.pass_days(1);
    assert_eq!(page.new_tab().run(), run);
    let lost = page.play(2000);
    assert_eq!(page.new_tab().run(), lost);
    page.pass_days(1);
    let morning = page.new_tab();
    assert_eq!((morning.moves(), morning.offers_back()), (0, false));
}

#[test]
fn a_lesson_leads_to_a_new_game_with_its_focus() {
    let prompt = |page: &Page| lines::standing(&page.state).unwrap().prompt;
    let mut page = Page::remembering();
    page.play(30);
    page.come_back_by("#focus=no-corner");
    assert_eq!((page.moves(), page.offers_back()), (0, true));
    page.play(3);
    page.reload();
    assert_eq!((page.moves(), prompt(&page)), (3, Some(Prompt::Focus(Habit::NoCorner))));
    page.press(Command::DismissFocus);
    assert_eq!(prompt(&page), Some(Prompt::Rules));
}
