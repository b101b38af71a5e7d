use engine::{Action, Direction, Game, Seed, Start};
use saved::{Address, Run};

use super::page::{Page, random_game};
use crate::review::model::effect::Effect;
use crate::review::model::messages::Msg;
use crate::review::model::state::ModeInput;
use crate::review::modes::browse::BrowseMsg;
use crate::review::modes::practice::PracticeMsg;

#[test]
fn the_answer_is_hidden_until_found_and_the_tally_is_true() {
    let mut page = (1..20).map(Page::reviewed).find(|page| page.mistakes().count() >= 4).unwrap();
    let mistakes: Vec<usize> = page.mistakes().collect();
    let scenes = Vec::from_iter(mistakes.iter().map(|&at| {
        page.act(BrowseMsg::Jump(at));
        page.scene()
    }));
    page.act(PracticeMsg::StartAll);
    for (number, known) in scenes.iter().enumerate() {
        let hides = |page: &Page| {
            let scene = page.scene();
            assert_eq!((scene.snapshot, scene.odds, scene.best), (known.snapshot, None, None));
            assert!(!page.comment().contains(known.best.unwrap().name()), "{}", page.comment());
        };
        hides(&page);
        assert!(page.said().starts_with(&format!(
            "Find the better move, {} of {}.",
            number + 1,
            scenes.len()
        )));
        match number {
            0 => page.press("h"),
            1 => {
                page.act(ModeInput::Move(known.played.unwrap()));
                assert!(page.comment().starts_with("Try again | "));
                page.act(ModeInput::Tick);
                hides(&page);
                page.act(ModeInput::Move(known.best.unwrap()));
            }
            2 => {}
            _ => {
                // Judged at once, and counted once.
                page.send(ModeInput::Move(known.best.unwrap()));
                assert!(page.comment().starts_with("Correct: move "));
                page.send(ModeInput::Move(known.best.unwrap()));
            }
        }
        assert_eq!(page.scene().odds.is_some(), number != 2);
        page.press("n");
    }
    let (count, at_once) = (scenes.len(), scenes.len() - 3);
    let tally = format!("{at_once} at the first try, 1 at a later try, 1 shown, 1 skipped.");
    assert_eq!(page.comment(), format!("You found {} of {count} | {tally}", at_once + 1));
}

#[test]
fn a_try_passes_by_its_odds() {
    let mut near_bests = 0;
    for seed in 1..=6 {
        let mut page = Page::reviewed(seed);
        for (number, direction) in
            (0..page.mistakes().count()).flat_map(|number| Direction::ALL.map(|way| (number, way)))
        {
            page.act(PracticeMsg::StartAll);
            (0..number).for_each(|_| page.press("n"));
            page.act(ModeInput::Move(direction));
            let practice = page.state.mode.practice().unwrap().clone();
            page.press("h");
            let scene = page.scene();
            let [own, best] = [direction, scene.best.unwrap()].map(|way| scene.odds.unwrap().of(way));
            let Some(loss) = own.map(|own| best.unwrap() - own) else { continue };
            assert_eq!(practice.revealed, loss < 3, "{direction:?} on {scene:?}");
            near_bests += usize::from(practice.revealed && scene.best != Some(direction));
        }
    }
    assert!(near_bests > 0);
}

/// Up ends this game at once if a 2 falls, and down is safe.
const FATAL: &str = "679a367415211312";

fn practising_the_fatal_move() -> Page {
    let lost = (0..).find_map(|seed| {
        let mut game = Game::new(Start::at(FATAL.parse().unwrap(), Seed(seed)));
        game.apply(Action::Move(Direction::Up));
        game.board().is_stuck().then_some(game)
    });
    let mut page = Page::open(&format!("{}&review", Address::Run(Run::from(lost.unwrap()))));
    page.wait();
    page.send(PracticeMsg::Start);
    page
}

#[test]
fn a_wrong_try_shows_the_jam_and_slides_back_and_a_right_one_stays() {
    let mut page = practising_the_fatal_move();
    page.act(ModeInput::Move(Direction::Up));
    let scene = page.scene();
    assert!(scene.snapshot.board.is_stuck() && scene.marked.iter().count() == 1);
    page.act(ModeInput::Tick);
    assert_eq!((&*page.code(), page.comment().starts_with("Try again")), (FATAL, true));
    page.act(ModeInput::Move(Direction::Up));
    page.act(ModeInput::Move(Direction::Down));
    page.act(ModeInput::Tick);
    assert_eq!(page.scene().snapshot.board, scene.board_in_play().slide(Direction::Down).unwrap().board);
}

#[test]
fn a_wrong_try_counts_even_if_the_coach_judges_it_late() {
    let mut page = practising_the_fatal_move();
    page.send(ModeInput::Move(Direction::Up));
    page.act(ModeInput::Move(Direction::Down));
    page.press("n");
    assert_eq!(page.comment(), "You found 1 of 1 | 1 at a later try.");
}

#[test]
fn finish_counts_no_unseen_puzzle_takes_no_more_keys_and_leads_to_a_new_game() {
    let mut page = (1..20).map(Page::reviewed).find(|page| page.key_moments().len() >= 3).unwrap();
    page.act(PracticeMsg::Start);
    page.press("n");
    page.act(PracticeMsg::Finish);
    let scene = page.scene();
    assert_eq!(page.comment(), "You found 0 of 1 | 1 skipped.");
    page.press("h n z a s d w Enter");
    assert_eq!(page.scene(), scene);
    assert!(
        matches!(&page.send(Msg::PlayAgain)[..], [Effect::GoToGame(fragment)] if fragment.starts_with("#seed="))
    );
}

#[test]
fn a_wrong_answer_counts_however_the_round_goes_on_and_a_reload_keeps_the_round() {
    for last in [PracticeMsg::Finish, PracticeMsg::Next] {
        let seed = (1..20).find(|&seed| Page::reviewed(seed).mistakes().count() >= 4).unwrap();
        let mut page = Page::reviewed(seed);
        let first = page.mistakes().next().unwrap();
        page.act(BrowseMsg::Jump(first));
        let best = page.scene().best.unwrap();
        page.act(PracticeMsg::StartAll);
        page.act(ModeInput::Move(best));
        page.act(PracticeMsg::Next);
        page.act(ModeInput::Move(page.scene().played.unwrap()));
        let mut page = page.revisit(&random_game(seed, 0), true);
        page.act(last);
        page.act(PracticeMsg::Finish);
        assert_eq!(page.comment(), "You found 1 of 2 | 1 at the first try, 1 not found.");
    }
}
