use crate::review::modes::drill::DrillMsg;
use coach::judge::Grade;
use engine::{Action, Direction, Game, Seed, Start, Tally};
use saved::Address;

use super::page::{Page, random_game};
use crate::model::coach::CoachMsg;
use crate::review::model::messages::Msg;
use crate::review::model::state::ModeInput;
use crate::review::modes::browse::BrowseMsg;
use crate::review::text::summary;

#[test]
fn findings_come_in_instalments_that_add_up_to_the_game() {
    let mut page = Page::open(&(random_game(1, 0) + "&review"));
    let mut lengths = Vec::new();
    page.watch(|page| lengths.push(page.findings().unwrap().best_odds.len()));
    lengths.dedup();
    assert!(lengths.len() > 2 && lengths.is_sorted(), "{lengths:?}");
    let findings = page.findings().unwrap();
    let summary = findings.summary.as_ref().unwrap();
    assert_eq!(
        [findings.best_odds.len(), findings.mistakes.len(), findings.bad_luck.len()],
        [page.place().moves + 1, summary.mistakes, summary.unlucky_tiles]
    );
}

#[test]
fn every_move_has_a_comment_and_is_a_mistake_exactly_where_the_chart_says() {
    for seed in 1..=3 {
        let mut page = Page::reviewed(seed);
        let findings = page.findings().unwrap().clone();
        for at in 0..page.place().moves {
            page.act(BrowseMsg::Jump(at));
            let scene = page.scene();
            let marked = findings.mistakes.iter().find(|mistake| mistake.0 == at).map(|mistake| mistake.1);
            assert_eq!(scene.grade.filter(|&grade| grade >= Grade::Mistake), marked);
            let odds = scene.odds.unwrap();
            assert!(Direction::ALL.into_iter().all(|way| odds.of(way) <= odds.of(scene.best.unwrap())));
            assert_eq!(scene.best == scene.played, scene.grade <= Some(Grade::Best));
            assert!(page.comment().ends_with('.') && page.said().contains(&scene.comment.unwrap().words));
        }
    }
}

#[test]
fn a_finished_game_or_a_file_opens_on_its_summary_at_the_ending_unless_the_player_has_moved_on() {
    let mut file = Page::open("");
    file.act(Msg::FileRead(random_game(1, 0).into()));
    for page in [Page::reviewed(1), file] {
        assert_eq!(
            (page.place().at, page.shows_summary()),
            (page.summary().unwrap().ending.unwrap().at, true)
        );
    }
    let mut page = Page::open(&(random_game(1, 0) + "&review"));
    page.act(BrowseMsg::Jump(3));
    assert_eq!((page.place().at, page.shows_summary()), (3, false));
}

#[test]
fn a_game_that_took_over_from_a_file_has_one_numbering() {
    let mut page = Page::open(&(random_game(1, 1500) + "&review"));
    page.wait();
    let number = catalogue::grouped(page.scene().snapshot.tally.moves);
    assert_eq!(
        catalogue::grouped(page.place().number(page.summary().unwrap().ending.unwrap().at) as u32),
        number
    );
    page.act(BrowseMsg::ShowAllMoves);
    assert!(page.said().contains(&format!("Move {number} of 1,")));
}

#[test]
fn keys_go_round_the_mistakes_and_the_chart_snaps_to_one() {
    let mut page = Page::reviewed(1);
    let mistakes: Vec<usize> = page.mistakes().collect();
    assert!(mistakes.len() > 1);
    page.press("Home");
    for &at in mistakes.iter().chain(&mistakes[..1]) {
        page.press("n");
        assert_eq!(page.place().at, at);
    }
    page.press("P");
    assert_eq!(Some(&page.place().at), mistakes.last());
    let moves = page.place().moves as f64;
    for (at, goes_to) in [(mistakes[0] - 1, mistakes[0]), (1, 1)] {
        page.act(BrowseMsg::PressChart(at as f64 / moves));
        assert_eq!(page.place().at, goes_to);
    }
}

#[test]
fn another_move_opens_a_judged_line_and_one_step_returns() {
    let mut page = Page::reviewed(1);
    page.press("Home n");
    let before = page.scene();
    for way_back in ["ArrowLeft", "z", "Escape"] {
        page.act(ModeInput::Move(before.best.unwrap()));
        assert_eq!(page.mode(), "what-if");
        let advised = format!("Your last move: Best | Move {}", page.scene().best.unwrap().name());
        assert!(page.comment().starts_with(&advised), "{}", page.comment());
        assert_eq!(page.scene().snapshot.tally.moves, before.snapshot.tally.moves + 1);
        page.press(way_back);
        assert_eq!(page.scene(), before);
    }
    page.act(ModeInput::Move(before.best.unwrap()));
    page.press("ArrowRight ArrowRight");
    assert_eq!(page.scene().snapshot.tally.moves, before.snapshot.tally.moves + 3);
    page.press("Escape");
    page.act(ModeInput::Move(before.played.unwrap()));
    assert_eq!((page.mode(), page.scene().snapshot.tally.moves), ("browse", before.snapshot.tally.moves + 1));
}

#[test]
fn a_line_goes_through_2048_and_back() {
    let mut page = Page::open("#position=aa00000000000000");
    page.press("a s");
    assert_eq!(page.scene().snapshot.tally.moves, 2);
    page.press("z z");
    assert_eq!((page.mode(), &*page.code()), ("browse", "aa00000000000000"));
    page.act(ModeInput::Move(Direction::Up));
    assert_eq!(page.said(), "Blocked up. Open: down, left, right.");
}

#[test]
fn a_review_belongs_to_its_game() {
    let mut page = Page::open(&(random_game(1, 0) + "&review"));
    page.act(Msg::FileRead(random_game(2, 0).into()));
    assert_eq!(page.findings(), Page::reviewed(2).findings());
}

#[test]
fn after_a_failure_nothing_is_asked_until_retry() {
    let mut page = Page::open(&(random_game(1, 0) + "&review"));
    page.send(Msg::Coach(CoachMsg::Failed));
    page.requests.clear();
    page.send(BrowseMsg::Jump(5));
    assert!(page.coach_failed && page.requests.is_empty());
    page.act(Msg::Retry);
    assert!(page.findings().unwrap().is_done() && page.scene().odds.is_some());
}

#[test]
fn nothing_is_said_of_a_game_that_is_not_judged_or_has_no_moves() {
    let mut page = Page::open(&(random_game(1, 0) + "&review"));
    page.watch(|page| assert_eq!(summary::habit(page).is_some(), page.findings().unwrap().is_done()));
    let mut board = Page::open("#position=1100000000000000&review");
    board.wait();
    assert_eq!((board.has_summary(), summary::spoken(&board)), (false, "Review finished.".into()));
}

#[test]
fn a_reload_keeps_a_what_if_line_and_the_coach_of_a_drill() {
    let link = random_game(1, 0);
    let mut page = Page::reviewed(1);
    page.press("Home");
    while page.mode() == "browse" {
        page.press("w a s d");
    }
    let mut again = page.revisit(&link, true);
    again.wait();
    assert_eq!((again.mode(), again.scene()), ("what-if", page.scene()));

    page.act(DrillMsg::Start);
    page.press("h");
    assert!(page.revisit(&link, true).state.mode.drill().unwrap().used_hint);
}

#[test]
fn a_loss_without_a_short_reason_plays_out_after_both_moves() {
    let mut game = Game::new(Start::at("2827594121301100".parse().unwrap(), Seed(1)));
    game.apply(Action::Move(Direction::Up));
    let mut page = Page::open(&format!("{}&review", Address::Run(game.into())));
    page.wait();
    page.press("Home");
    let (before, mut seen) = (page.scene(), Vec::new());
    assert!(page.comment().contains("harder to play on"), "{}", page.comment());
    page.act(Msg::ShowSequels);
    while page.state.sequels.is_some() {
        seen.push((page.scene().comment.unwrap().heading, page.turn.map(|turn| turn.slide.direction)));
        page.act(ModeInput::Tick);
    }
    assert_eq!((seen.len(), page.scene()), (14, before.clone()));
    assert_eq!(seen[1], ("After moving up".into(), before.played));
    assert_eq!(seen[8], ("After moving right instead".into(), before.best));
}

#[test]
fn what_follows_a_what_if_move_counts_that_move_once() {
    let mut page = Page::open("position=2827594121301100&review");
    page.act(ModeInput::Move(Direction::Up));
    let after_move = page.scene().snapshot.tally;
    assert_eq!((page.mode(), after_move.moves), ("what-if", 1));
    page.act(Msg::ShowSequels);
    assert_eq!(page.scene().snapshot.tally, Tally::default());
    page.act(ModeInput::Tick);
    assert_eq!(page.scene().snapshot.tally, after_move);
}
