use engine::Direction;

use super::page::Page;
use crate::model::replay::ModeInput;
use crate::modes::game::GameMsg;
use crate::modes::practice::{Practice, PracticeMsg};

#[test]
fn the_answer_is_hidden_until_found_and_the_tally_is_true() {
    let mut page = (1..20).map(Page::reviewed).find(|page| page.mistakes().count() >= 4).unwrap();
    let mistakes: Vec<usize> = page.mistakes().collect();
    let scenes = Vec::from_iter(mistakes.iter().map(|&at| {
        page.act(GameMsg::Jump(at));
        page.scene()
    }));
    page.act(PracticeMsg::Start);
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
                assert!(
                    page.comment().starts_with(&format!("Not {}: try again", known.played.unwrap().name()))
                );
                hides(&page);
                page.act(ModeInput::Move(known.best.unwrap()));
            }
            2 => {}
            _ => {
                // Judged at once, and counted once.
                page.send(ModeInput::Move(known.best.unwrap()));
                assert!(page.comment().starts_with("Yes: "));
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
            page.act(PracticeMsg::Start);
            (0..number).for_each(|_| page.press("n"));
            page.act(ModeInput::Move(direction));
            let practice = page.state.mode::<Practice>().unwrap().clone();
            page.press("h");
            let scene = page.scene();
            let [own, best] = [direction, scene.best.unwrap()].map(|way| scene.odds.unwrap().of(way));
            let Some(loss) = own.map(|own| best.unwrap() - own) else { continue };
            assert!(if practice.revealed { loss <= 0.04 } else { loss > 0.0 }, "{direction:?} on {scene:?}");
            near_bests += usize::from(practice.revealed && scene.best != Some(direction));
        }
    }
    assert!(near_bests > 0);
}
