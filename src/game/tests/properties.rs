//! No order of ordinary steps loses or rewinds a run that the rules keep.

use engine::Game;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::page::{Page, link};
use crate::game::model::{Command, LinkKind, Msg};
use crate::library::visit::KEPT_RUNS;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::with_cases(cases)
    }
}

#[derive(Clone, Debug)]
enum Step {
    Press(Command),
    Link(u64, u32),
    Anchor,
    PlainAddress,
    TodaysGame,
    Reload,
    /// Goes to this history entry, and perhaps loads the page again.
    Go(usize, bool),
}

impl Step {
    fn take(&self, page: &mut Page) {
        match *self {
            Self::Press(command) => _ = page.press(command),
            Self::Link(seed, moves) => page.follow(&link(seed, moves)),
            Self::Anchor => page.follow("#faq"),
            Self::PlainAddress => page.come_back_by(""),
            Self::TodaysGame => _ = page.send(Msg::DateRead(20_261_225)),
            Self::Reload => page.reload(),
            Self::Go(place, loads) => page.go_to(place % page.history.len(), loads),
        }
    }
}

/// Some moves, and then a step.
fn any_turn() -> impl Strategy<Value = (u32, Step)> {
    let commands = [Command::Restart, Command::NewGame, Command::BringBack, Command::Copy(LinkKind::Run)];
    let step = prop_oneof![
        4 => prop::sample::select(commands.to_vec()).prop_map(Step::Press),
        1 => (0..KEPT_RUNS).prop_map(|place| Step::Press(Command::Restore(place))),
        2 => (0..3_u64, 0..30_u32).prop_map(|(seed, moves)| Step::Link(seed, moves)),
        3 => prop::sample::select(vec![Step::Anchor, Step::PlainAddress, Step::TodaysGame, Step::Reload]),
        2 => any::<(usize, bool)>().prop_map(|(place, loads)| Step::Go(place, loads)),
    ];
    (prop_oneof![Just(0), 1..30_u32], step)
}

fn step_within_a_run() -> impl Strategy<Value = Step> {
    prop_oneof![Just(Step::Anchor), any::<(usize, bool)>().prop_map(|(place, loads)| Step::Go(place, loads))]
}

/// Takes a turn. Returns false if it goes to a history entry, and that has lost the run that was `left` there.
fn history_holds(page: &mut Page, left: &mut Vec<Game>, (moves, step): (u32, Step)) -> bool {
    let game = page.play(moves).game;
    left.resize(page.history.len(), game.clone());
    left[page.place] = game;
    step.take(page);
    !matches!(step, Step::Reload | Step::Go(..)) || goes_on_from(&page.run().game, &left[page.place])
}

/// Returns whether `game` is `earlier`, perhaps with more moves.
fn goes_on_from(game: &Game, earlier: &Game) -> bool {
    game.start() == earlier.start() && game.played().starts_with(earlier.played())
}

proptest! {
    #![proptest_config(seeded(60))]

    /// `owed` is each run that the player has moved in and left, until the rules let it go.
    #[test]
    fn a_tab_keeps_the_runs_that_the_rules_keep(turns in prop::collection::vec(any_turn(), 0..60)) {
        let mut page = Page::open("");
        let (mut owed, mut played) = (Vec::<Game>::new(), Vec::new());
        for (moves, step) in turns {
            let (before, id) = (page.run().game, page.state.visit.id());
            let left = page.play(moves).game;
            played.extend((left != before).then_some(id));
            step.take(&mut page);
            if page.state.visit.id() != id {
                owed.retain(|game| *game != page.run().game);
                if played.contains(&id) {
                    owed.retain(|game| *game != left);
                    owed.push(left);
                }
                if owed.len() > KEPT_RUNS {
                    owed.remove((0..owed.len() - 3).min_by_key(|&place| owed[place].tally().moves).unwrap());
                }
            }
            prop_assert!(page.state.visit.kept().eq(&owed));
        }
    }

    /// There are too few turns for the visit to let a run go.
    #[test]
    fn a_history_entry_shows_the_run_that_was_left_there_or_more_of_it(
        turns in prop::collection::vec(any_turn(), 0..=KEPT_RUNS),
    ) {
        let (mut page, mut left) = (Page::open(""), Vec::new());
        for turn in turns {
            prop_assert!(history_holds(&mut page, &mut left, turn));
        }
    }

    #[test]
    fn a_history_entry_never_shows_what_another_tab_played_instead(
        turns in prop::collection::vec((0..2_usize, 0..9_u32, step_within_a_run()), 0..=KEPT_RUNS),
    ) {
        let mut first = Page::open("");
        first.press(Command::ToggleRemember);
        let mut tabs = [first.new_tab(), first].map(|page| (page, Vec::new()));
        for (tab, moves, step) in turns {
            let (page, left) = &mut tabs[tab];
            prop_assert!(history_holds(page, left, (moves, step)));
        }
    }

    /// A tab may save late, so that both play on from one run without knowing.
    #[test]
    fn two_tabs_lose_none_of_each_others_moves(
        turns in prop::collection::vec((0..2_usize, any_turn(), any::<bool>()), 0..=KEPT_RUNS),
    ) {
        let mut first = Page::open("");
        first.press(Command::ToggleRemember);
        let mut tabs = [first.new_tab(), first];
        let mut played = Vec::new();
        for (tab, (moves, step), saves) in turns {
            let page = &mut tabs[tab];
            let before = page.run();
            played.extend(Some(page.play(moves)).filter(|run| *run != before));
            step.take(page);
            if saves {
                page.save();
            }
        }
        tabs.iter_mut().for_each(Page::save);
        let next = tabs[0].new_tab().state.visit;
        for run in played {
            prop_assert!(next.kept().chain([&next.run().game]).any(|game| goes_on_from(game, &run.game)));
        }
        prop_assert_eq!(Some(next.best()), tabs.iter().map(|tab| tab.state.visit.best()).max());
    }
}
