//! Proves that every exercise is sound. A failure names the lesson and the exercise.

use std::collections::HashSet;

use coach::Coach;
use coach::judge::{Grade, analyse};
use coach::words::Words;
use course::{Course, Exercise, Fault, Group, Lesson, Place, Reply, Task};
use engine::Direction::{self, Down, Left, Right};
use engine::{Board, Spawn, Tile, Turn};
use solver::endgame::Table;

fn lessons() -> Vec<Lesson> {
    Course::shipped().unwrap().lessons
}

fn exercises(lessons: &[Lesson]) -> impl Iterator<Item = (String, &Exercise)> {
    lessons
        .iter()
        .flat_map(|lesson| (1..).map(|number| format!("{} {number}", lesson.id)).zip(&lesson.exercises))
}

/// Every place that right moves can lead to before the goal, with the reply to each open move there.
fn replies(exercise: &Exercise) -> Vec<(Place, Direction, Reply)> {
    let (mut found, mut places) = (Vec::new(), vec![exercise.start()]);
    while let Some(place) = places.pop() {
        for direction in Direction::ALL {
            let Some(reply) = exercise.reply(place, direction) else { continue };
            if let Reply::Right(turn) = reply {
                places.push(place.after(turn));
            }
            found.push((place, direction, reply));
        }
    }
    found
}

#[test]
fn the_course_has_its_shape() {
    let lessons = lessons();
    assert!(lessons.len() >= 16);
    assert_eq!(HashSet::<&String>::from_iter(lessons.iter().map(|lesson| &lesson.id)).len(), lessons.len());
    for group in Group::ALL {
        assert!(lessons.iter().filter(|lesson| lesson.group == group).count() >= 4);
    }
    for Lesson { id, demonstration, exercises, .. } in &lessons {
        assert!(
            id.chars().all(|symbol| matches!(symbol, 'a'..='z' | '0'..='9' | '-')),
            "{id} does not fit in a link"
        );
        assert!((3..=5).contains(&exercises.len()), "{id} needs three to five exercises");
        assert!(!demonstration.moves.is_empty(), "{id} shows no move");
        assert_eq!(demonstration.turns().len(), demonstration.moves.len(), "{id} shows a blocked move");
    }
    for Lesson { id, exercises, .. } in &lessons[1..] {
        let pars = Vec::from_iter(exercises.iter().map(|exercise| exercise.par));
        assert!(pars.is_sorted() && pars.first() < pars.last(), "{id} does not get harder");
    }
}

/// Golden data: add to it, and never change it. Links and stored stars hold these names.
#[test]
fn released_lessons_keep_their_ids() {
    let ids = "slide-and-merge make-room pick-a-corner three-directions line-up-a-pair lock-your-row feed-the-row \
        build-a-chain free-a-small-tile crowded-board forced-move snake win-back-the-corner up-on-purpose \
        keep-a-spare clear-with-care six-in-a-block make-16384";
    let lessons = lessons();
    for id in ids.split(' ') {
        assert!(lessons.iter().any(|lesson| lesson.id == id), "{id} is gone");
    }
}

#[test]
fn the_hints_solve_each_exercise_at_par_and_no_line_is_shorter() {
    for (name, exercise) in exercises(&lessons()) {
        let mut place = exercise.start();
        for number in 1..=exercise.par {
            let hint = exercise.hint(place).unwrap_or_else(|| panic!("{name} cannot be solved at par"));
            assert!(
                hint.cells.iter().count() > 0 && hint.cells.iter().all(|cell| place.board[cell].is_some()),
                "{name}"
            );
            let Some(Reply::Right(turn)) = exercise.reply(place, hint.direction) else {
                panic!("{name} refuses its hint")
            };
            place = place.after(turn);
            assert!(number < exercise.par || exercise.goal.is_met(turn, true), "{name} misses its goal");
        }
        for (place, _, reply) in replies(exercise) {
            let is_early = |turn| place.made + 1 < exercise.par && exercise.goal.is_met(turn, false);
            assert!(!matches!(reply, Reply::Right(turn) if is_early(turn)), "{name} can be solved under par");
        }
    }
}

#[test]
fn pressing_down_left_and_right_in_turn_solves_nothing_after_the_rules() {
    for (name, exercise) in exercises(&lessons()[1..]) {
        let mut place = exercise.start();
        for direction in [Down, Left, Right].repeat(exercise.par) {
            match exercise.reply(place, direction) {
                Some(Reply::Right(turn)) => place = place.after(turn),
                Some(Reply::Wrong(_)) => break,
                None => {}
            }
        }
        assert!(place.made < exercise.par, "{name} is solved without thought");
    }
}

#[test]
fn the_coach_agrees_with_every_move_of_every_solution() {
    let mut coach = Coach::new(solver::weights::read(include_bytes!("../../solver/weights.bin")).unwrap());
    coach.solver.table = Some(Table::read(include_bytes!("../../solver/endgame.bin")).unwrap());
    for (name, exercise) in exercises(&lessons()) {
        for (place, direction, _) in
            replies(exercise).into_iter().filter(|(.., reply)| matches!(reply, Reply::Right(_)))
        {
            let analysis = analyse(&mut coach, place.board, Some(direction));
            assert!(
                analysis.verdict.unwrap().grade <= Grade::Good,
                "{name}, on {}: {}",
                place.board,
                Words::english().comment(&analysis)
            );
        }
    }
}

/// Returns the chance that a move leads to the goal if each new tile is a 2 on any cell.
fn chance(exercise: &Exercise, place: Place, direction: Direction) -> f32 {
    let Some(slide) = place.board.slide(direction).filter(|&slide| exercise.rules.refute(slide).is_none())
    else {
        return 0.0;
    };
    let is_last = place.made + 1 == exercise.par;
    let after = |turn: Turn| match exercise.goal.is_met(turn, is_last) {
        true => 1.0,
        false if is_last => 0.0,
        false => Direction::ALL
            .map(|next| chance(exercise, place.after(turn), next))
            .into_iter()
            .fold(0.0, f32::max),
    };
    let turns = slide.board.empty_cells().map(|cell| Turn { slide, spawn: Spawn { cell, tile: Tile::TWO } });
    turns.map(after).sum::<f32>() / slide.board.empty_cells().count() as f32
}

#[test]
fn no_answer_needs_knowledge_of_the_tiles_that_will_fall() {
    for (name, exercise) in exercises(&lessons()) {
        // Longer lines have too many continuations for a quick test.
        for (place, wrong, reply) in
            replies(exercise).into_iter().filter(|(place, ..)| exercise.par - place.made <= 3)
        {
            let right = exercise.hint(place).unwrap().direction;
            let is_fair = || chance(exercise, place, wrong) < chance(exercise, place, right);
            assert!(
                matches!(reply, Reply::Right(_)) || is_fair(),
                "{name}: {wrong:?} is as good on {}",
                place.board
            );
        }
    }
}

#[test]
fn a_wrong_move_plays_out_until_its_harm_shows() {
    let mut seen = HashSet::new();
    for (name, exercise) in exercises(&lessons()) {
        let wrong = replies(exercise).into_iter().filter_map(|(place, direction, reply)| match reply {
            Reply::Wrong(refutation) => Some((place, direction, refutation)),
            Reply::Right(_) => None,
        });
        let wrong = Vec::from_iter(wrong);
        assert!(!wrong.is_empty(), "{name} has no wrong move");
        for (place, direction, refutation) in wrong {
            assert_eq!(refutation.turns[0].slide.direction, direction, "{name}");
            let play = |board: Board, turn: &Turn| {
                assert_eq!(
                    board.slide(turn.slide.direction),
                    Some(turn.slide),
                    "{name} shows an illegal move"
                );
                turn.slide.board.with(turn.spawn).unwrap()
            };
            let (end, last) =
                (refutation.turns.iter().fold(place.board, play), *refutation.turns.last().unwrap());
            let shows_harm = match refutation.fault {
                Fault::Jams(_) => end.is_stuck(),
                Fault::TooSlow(_) => !exercise.goal.is_met(last, true),
                Fault::Forces | Fault::DeadEnd => {
                    refutation.turns.len() > 1 && exercise.rules.refute(last.slide).is_some()
                }
                _ => exercise.rules.refute(last.slide).is_some(),
            };
            assert!(shows_harm, "{name}: {:?} ends on {end}", refutation.fault);
            seen.insert(std::mem::discriminant(&refutation.fault));
        }
    }
    assert_eq!(seen.len(), 6);
}

#[test]
fn a_fault_in_a_file_is_named() {
    let file = |board: &str, fall: &str, goal: &str| {
        let shown = format!("demonstration = {{ board = '{board}', moves = ['left'], falls = ['{fall}'] }}");
        format!(
            "[[lesson]]\nid = 'a'\npractice = 'puzzles merge'\n{shown}\n[[lesson.exercise]]\nboard = '{board}'\nfalls = []\ngoal = '{goal}'\npar = 1"
        )
    };
    let board = ". . . . / . . . . / . . . . / 2 . . 2";
    assert_eq!(Lesson::read_all(Group::To512, &file(board, "2 r1c1", "make 4")).unwrap().len(), 1);
    for (text, fault) in [
        (file("2 2", "2 r1c1", "make 4"), "has 2"),
        (file(board, "8 r1c1", "make 4"), "a 2 or a 4"),
        (file(board, "2 r5c1", "make 4"), "“r5c1” is not a cell"),
        (file(board, "2 r1c1", "make 5"), "“5” is not a tile"),
        (file(board, "2 r1c1", "win"), "“win” is not a goal"),
        (file(board, "2 r1c1", "make 4").replace("merge", "merges"), "“puzzles merges” names no theme"),
    ] {
        let error = format!("{:#}", Lesson::read_all(Group::To512, &text).unwrap_err());
        assert!(error.contains("lesson a") && error.contains(fault), "{error}");
    }
}
