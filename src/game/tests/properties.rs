//! No order of ordinary steps, crashes and failing writes, in any number of tabs, loses or rewinds a game.

use engine::Game;
use proptest::prelude::*;

use super::page::{Page, link};
use crate::game::model::{Command, LinkKind};
use crate::library::tests::seeded;
use crate::library::{BACK_TO_GAME, LibraryMsg, Playing};

#[derive(Clone, Debug)]
enum Step {
    Press(Command),
    Link(u64, u32),
    Anchor,
    ComeBackBy(&'static str),
    Reload,
    Crash,
    /// Goes to this history entry, and perhaps loads the page again.
    Go(usize, bool),
    Show,
    SetFull(bool),
    /// A slow tab's writes wait, so that it may crash before them or cross with another tab's.
    SetSlow(bool),
    Remember,
}

impl Step {
    fn take(&self, page: &mut Page) {
        match *self {
            Self::Press(command) => _ = page.press(command),
            Self::Link(seed, moves) => page.follow(&link(seed, moves)),
            Self::Anchor => page.follow("#faq"),
            Self::ComeBackBy(fragment) => page.come_back_by(fragment),
            Self::Reload => page.reload(),
            Self::Crash => page.crash(),
            Self::Go(place, loads) => page.go_to(place % page.history.len(), loads),
            Self::Show => page.show(),
            Self::SetFull(is_full) => page.tab.device.borrow_mut().is_full = is_full,
            Self::SetSlow(is_slow) => page.is_slow = is_slow,
            Self::Remember if page.state.library.preferences.remember => {}
            Self::Remember => _ = page.send(LibraryMsg::ToggleRemember),
        }
    }
}

/// Some moves, and then a step.
fn any_turn() -> impl Strategy<Value = (u32, Step)> {
    use Command::{BringBack, Copy, DailyGame, NewGame, Restart};
    use Step::{Anchor, ComeBackBy, Crash, Reload, Remember, Show};
    let step = prop_oneof![
        3 => prop::sample::select(vec![Restart, NewGame, BringBack, DailyGame, Copy(LinkKind::Game)]).prop_map(Step::Press),
        1 => (0..3_u64, 0..30_u32).prop_map(|(seed, moves)| Step::Link(seed, moves)),
        6 => prop::sample::select(vec![Anchor, ComeBackBy(""), ComeBackBy(BACK_TO_GAME), Reload, Crash, Show, Remember]),
        2 => any::<(usize, bool)>().prop_map(|(place, loads)| Step::Go(place, loads)),
        1 => any::<bool>().prop_map(Step::SetFull),
        1 => any::<bool>().prop_map(Step::SetSlow),
    ];
    (prop_oneof![Just(0), 1..12_u32], step)
}

/// Returns whether `game` is `earlier`, perhaps with more moves.
fn goes_on_from(game: &Game, earlier: &Game) -> bool {
    game.start() == earlier.start() && game.played().starts_with(earlier.played())
}

fn three_tabs(remembers: bool) -> [Page; 3] {
    let mut first = if remembers { Page::remembering() } else { Page::open("") };
    first.play(2);
    [first.new_tab(), first.new_tab(), first]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_history_entry_shows_the_game_that_was_left_there_or_more_of_it(
        remembers: bool,
        turns in prop::collection::vec(any_turn(), 0..30),
    ) {
        let ([_, _, mut page], mut left) = (three_tabs(remembers), Vec::new());
        for (moves, step) in turns {
            let game = page.play(moves).game;
            left.resize(page.history.len(), None);
            left[page.place] = Some(game).filter(|_| page.state.playing.record().is_kept());
            step.take(&mut page);
            if let (Step::Reload | Step::Crash | Step::Go(..), Some(Some(left))) = (step, left.get(page.place)) {
                prop_assert!(goes_on_from(&page.run().game, left));
            }
        }
    }

    #[test]
    fn tabs_lose_none_of_each_others_moves_and_none_is_rewound(
        remembers: bool,
        turns in prop::collection::vec((0..3_usize, any_turn()), 0..40),
    ) {
        let mut tabs = three_tabs(remembers);
        let mut played = vec![tabs[2].run().game];
        for (tab, (moves, step)) in turns {
            let page = &mut tabs[tab];
            let (before, game) = (page.run().game, page.play(moves).game);
            played.extend((game != before).then(|| game.clone()));
            step.take(page);
            let stays = matches!(step, Step::Reload | Step::Crash | Step::Show | Step::Anchor | Step::ComeBackBy(BACK_TO_GAME));
            prop_assert!(!stays || goes_on_from(&page.run().game, &game));
        }
        for step in [Step::SetFull(false), Step::Remember, Step::Show] {
            tabs.iter_mut().for_each(|page| step.take(page));
        }
        let next = tabs[0].new_tab();
        let games = Vec::from_iter(next.games().listed().map(|game| Playing::resume(game, 0).unwrap()));
        for game in &played {
            prop_assert!(games.iter().any(|kept| goes_on_from(&kept.run().game, game)));
        }
        prop_assert!(games.len() <= played.len(), "no game is listed that nobody played");
        prop_assert_eq!(Some(next.best()), tabs.iter().map(Page::best).max());
    }
}
