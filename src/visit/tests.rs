use engine::{Seed, Start};

use super::*;

fn run(seed: u64, moves: u32) -> Run {
    let mut game = Game::new(Start::seeded(Seed(seed)));
    for direction in Direction::ALL.into_iter().cycle().take(4 * moves as usize) {
        if game.tally().moves < moves {
            game.apply(Action::Move(direction));
        }
    }
    assert_eq!(game.tally().moves, moves);
    game.into()
}

#[test]
fn whatever_replaces_a_run_offers_it_back_whole() {
    for event in [Event::Play(Action::Restart), Event::Play(Action::NewGame(Seed(2))), Event::Open(run(3, 5))]
    {
        let mut visit = Visit::new(run(1, 30));
        visit.apply(event);
        assert_eq!(visit.apply(Event::BringBack), News::BroughtBack);
        assert_eq!(visit.run(), &run(1, 30));
    }
}

#[test]
fn a_run_without_moves_is_not_offered() {
    let mut visit = Visit::new(run(1, 0));
    visit.apply(Event::Play(Action::NewGame(Seed(2))));
    assert_eq!((visit.apply(Event::BringBack), visit.offer()), (News::Nothing, None));
}

#[test]
fn a_short_run_never_displaces_a_longer_one() {
    for (first, second, kept) in
        [(40, 19, 40), (40, 20, 20), (10, 9, 10), (10, 10, 10), (10, 11, 11), (5, 0, 5)]
    {
        let mut visit = Visit::new(run(1, first));
        visit.apply(Event::Open(run(2, second)));
        visit.apply(Event::Play(Action::Restart));
        assert_eq!(visit.offer().unwrap().game.tally().moves, kept, "{first} then {second}");
    }
}

#[test]
fn an_earlier_point_of_a_run_never_displaces_it() {
    let mut visit = Visit::new(run(1, 60));
    visit.apply(Event::Open(run(1, 30)));
    for direction in [Direction::Right, Direction::Left] {
        visit.apply(Event::Play(Action::Move(direction)));
    }
    for event in [Event::Open(run(1, 40)), Event::Play(Action::Restart)] {
        visit.apply(event);
        assert_eq!(visit.offer(), Some(&run(1, 60)));
    }
}

#[test]
fn bringing_back_offers_the_run_that_it_replaces() {
    let mut visit = Visit::new(run(1, 40));
    visit.apply(Event::Open(run(2, 3)));
    visit.apply(Event::BringBack);
    assert_eq!((visit.run(), visit.offer()), (&run(1, 40), Some(&run(2, 3))));
}

#[test]
fn reopening_the_run_in_hand_keeps_the_offer() {
    let mut visit = Visit::new(run(1, 30));
    visit.apply(Event::Recover(Some(run(1, 30)), Some(run(2, 25))));
    assert_eq!(visit.offer(), Some(&run(2, 25)));
}

#[test]
fn best_outlives_undo_and_ignores_a_run_that_autoplay_touched() {
    let mut visit = Visit::new(run(1, 20));
    let best = visit.scene().tally.score;
    (0..10).for_each(|_| _ = visit.apply(Event::Play(Action::Undo)));
    visit.apply(Event::Autoplay(Direction::Up));
    for direction in Direction::ALL.into_iter().cycle().take(60) {
        visit.apply(Event::Play(Action::Move(direction)));
    }
    assert!(visit.scene().tally.score > best);
    visit.apply(Event::Play(Action::Restart));
    assert!(!visit.run().assisted);
    visit.apply(Event::BringBack);
    assert_eq!(visit.scene().best, best);
}
