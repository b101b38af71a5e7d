use engine::Direction;

use super::page::Page;
use crate::model::replay::{Comment, Mode, Msg, Results};
use crate::text;

#[test]
fn the_answer_is_hidden_until_found_and_the_tally_is_true() {
    let mut page = (1..20).map(Page::reviewed).find(|page| page.mistakes().count() >= 4).unwrap();
    let mistakes: Vec<usize> = page.mistakes().collect();
    let scenes = Vec::from_iter(mistakes.iter().map(|&at| {
        page.act(Msg::Jump(at));
        page.scene()
    }));
    page.act(Msg::Practise);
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
                page.act(Msg::Move(known.played.unwrap()));
                assert!(matches!(page.scene().comment, Comment::Missed(_)));
                hides(&page);
                page.act(Msg::Move(known.best.unwrap()));
            }
            2 => {}
            _ => {
                // Judged at once, and counted once.
                page.send(Msg::Move(known.best.unwrap()));
                assert!(page.comment().starts_with("Yes: "));
                page.send(Msg::Move(known.best.unwrap()));
            }
        }
        assert_eq!(page.scene().odds.is_some(), number != 2);
        page.press("n");
    }
    let results = Results { at_once: scenes.len() - 3, later: 1, shown: 1, puzzles: scenes.len() };
    assert_eq!(page.scene().comment, Comment::PracticeOver(results));
    assert!(text::replay::words(&page.scene()).ends_with(", 1 at a later try, 1 shown, 1 skipped."));
}

#[test]
fn a_try_passes_by_its_odds() {
    let mut near_bests = 0;
    for seed in 1..=6 {
        let mut page = Page::reviewed(seed);
        for (number, direction) in
            (0..page.mistakes().count()).flat_map(|number| Direction::ALL.map(|way| (number, way)))
        {
            page.act(Msg::Practise);
            (0..number).for_each(|_| page.press("n"));
            page.act(Msg::Move(direction));
            let Mode::Practice(practice) = page.mode.clone() else { panic!() };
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
