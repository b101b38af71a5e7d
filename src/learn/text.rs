//! What Learn says.

use coach::explain::{Point, Reason};
use coach::words::Form;
use course::{BadRoute, Endgame, Exercise, Fault, Goal, Puzzle, Shortfall, Step, Theme};
use engine::{Board, Cells, Direction, Tile};

use crate::learn::model::{
    Activity, Alert, Announcement, Brief, Ending, Feedback, LearnState, Shared, Suggestion,
};
use crate::library::progress::{Climb, Daily, DrillTally, MOST_STARS, Progress};
use crate::model::Snapshot;
use crate::text::{board, coach, date, lesson_title, library, of_lesson, sentences, t};

pub fn title(state: &LearnState) -> String {
    let name = activity_title(state).or_else(|| state.shows_endgames.then(|| t!(endgames)));
    name.map_or_else(|| t!(learn_title), |name| t!(learn_title_with_name, name = name))
}

pub fn suggestion(suggestion: &Suggestion) -> String {
    match suggestion {
        Suggestion::Focus(id) => t!(suggest_focus, lesson = lesson_title(id)),
        Suggestion::FirstLesson(id) => t!(suggest_first, lesson = lesson_title(id)),
        Suggestion::NextLesson(id) => t!(suggest_next, lesson = lesson_title(id)),
        Suggestion::MoreStars(id) => t!(suggest_stars, lesson = lesson_title(id)),
        Suggestion::Today => t!(suggest_today),
        Suggestion::Endgames => t!(suggest_endgames),
        Suggestion::Streak => t!(suggest_streak),
    }
}

/// Returns the line under "Today's puzzle".
pub fn today(state: &LearnState) -> String {
    match (state.library.today, state.library.progress.daily(state.library.today)) {
        (_, Some(daily)) if daily.is_on_time() => solved(daily),
        (0, _) => t!(daily_about),
        (today, _) => date(today),
    }
}

fn solved(daily: Daily) -> String {
    if daily.is_clean() { t!(daily_clean) } else { t!(daily_helped) }
}

/// Returns the line under "Puzzle streak".
pub fn streak(LearnState { library, .. }: &LearnState) -> String {
    match (library.progress.climb(), library.progress.best_streak()) {
        (Some(Climb { is_over: false, solved: solved @ 1.., .. }), _) => {
            t!(streak_under_way, solved = solved)
        }
        (_, 0) => t!(streak_about),
        (_, best) => t!(streak_best_so_far, solved = best),
    }
}

pub fn alert(alert: &Alert, puzzles: usize) -> String {
    match alert {
        Alert::BadRoute(BadRoute::Lesson(name)) => t!(no_such_lesson, name = name.as_str()),
        Alert::BadRoute(BadRoute::Theme(name)) => t!(no_such_theme, name = name.as_str()),
        Alert::BadRoute(BadRoute::Puzzle(name)) => {
            t!(no_such_puzzle, name = name.as_str(), last = puzzles.to_string())
        }
        Alert::BadRoute(BadRoute::Day(name)) => t!(no_such_day, name = name.as_str()),
        Alert::CopyRefused(_) => t!(copy_refused),
    }
}

pub fn announcement(announcement: &Announcement) -> String {
    match announcement {
        Announcement::Nothing => String::new(),
        Announcement::Brief(task, tiles) => sentences([spoken(task), board::whole(*tiles)]),
        &Announcement::InStreak { solved, moves, board: tiles, with_rules } => sentences([
            t!(said_streak, solved = solved),
            t!(said_heading, heading = t!(puzzle_task, moves = moves)),
            if with_rules { t!(streak_rules) } else { String::new() },
            board::whole(tiles),
        ]),
        Announcement::Level(group) => t!(said_level, group = group.id()),
        Announcement::Skipped(next) => sentences([t!(skipped), self::announcement(next)]),
        Announcement::Shown(turn) => {
            sentences([t!(said_swiped, direction = turn.slide.direction.name()), board::turn(turn)])
        }
        Announcement::Moved(turn, said) => sentences([feedback(said), board::turn(turn)]),
        Announcement::Feedback(said @ Feedback::LookAt(cells, tiles)) => {
            let marked = tiles.tiles().filter(|&(cell, _)| cells.contains(cell));
            sentences([feedback(said), board::placed(marked)])
        }
        Announcement::Feedback(said) => feedback(said),
        Announcement::Ended(end) => {
            let (heading, words) = ending(end);
            let stars = if let Ending::Lesson { stars: stars @ ..MOST_STARS } = *end {
                t!(said_heading, heading = t!(stars_label, stars = stars))
            } else {
                String::new()
            };
            sentences([t!(said_heading, heading = heading), stars, words])
        }
        Announcement::Blocked(direction, tiles) => board::blocked(*direction, *tiles),
        Announcement::Reading(reading, tiles) => {
            board::reading(*reading, Snapshot { board: *tiles, ..Snapshot::default() })
        }
        Announcement::Copied => t!(copied),
        Announcement::Library(news) => library::news(*news),
    }
}

pub fn theme_name(theme: Theme) -> String {
    t!(theme_name, theme = theme.id())
}

pub fn activity_title(state: &LearnState) -> Option<String> {
    Some(match state.activity? {
        Activity::Demonstration { .. } | Activity::Exercise { .. } => lesson_title(&state.lesson()?.id),
        Activity::Puzzle(pick) => t!(puzzle_title, number = pick.number().to_string()),
        Activity::Day(day) if day == state.library.today => t!(todays_puzzle),
        Activity::Day(day) => t!(puzzle_of_day, day = date(day)),
        Activity::Theme(theme, _) => theme_name(theme),
        Activity::Retry(_) => t!(retry_title),
        Activity::Streak(_) => t!(puzzle_streak),
    })
}

/// Returns the heading of the task's card, and the sentences under it.
pub fn brief(brief: &Brief) -> (String, String) {
    match brief {
        Brief::Demonstration(id) => (t!(watch_first), of_lesson(id, "idea")),
        Brief::Exercise(id, number, exercise) => {
            let own = number.map(|number| of_lesson(id, &number.to_string()));
            // Where the goal is to last, the heading says this already.
            let is_unsaid =
                (exercise.goal != Goal::Last || exercise.rules.never_forced) && exercise.refuses_a_risk();
            let safety = is_unsaid.then(|| t!(rule_no_risk));
            (goal(exercise), sentences([own, Some(rule(exercise)), safety].into_iter().flatten()))
        }
        Brief::Puzzle(moves) => (t!(puzzle_task, moves = *moves), t!(puzzle_about, moves = *moves)),
        &Brief::OfTheme(moves, theme, (solved, count)) => (
            t!(puzzle_task, moves = moves),
            sentences([
                t!(theme_about, theme = theme.id()),
                t!(theme_progress, solved = solved, count = count),
            ]),
        ),
        Brief::Retry(moves) => (t!(puzzle_task, moves = *moves), t!(retry_about)),
        Brief::InStreak(moves) => (t!(puzzle_task, moves = *moves), t!(streak_rules)),
    }
}

/// Adds what only the eye would otherwise get.
fn spoken(task: &Brief) -> String {
    let (heading, words) = brief(task);
    let more = match task {
        Brief::Demonstration(id) => Some(sentences([of_lesson(id, "caption"), t!(said_how_to_start)])),
        Brief::Exercise(_, _, exercise) => exercise
            .goal
            .target(exercise.board)
            .map(|cell| t!(said_target, row = cell.row() + 1, column = cell.column() + 1)),
        _ => None,
    };
    sentences([t!(said_heading, heading = heading), words, more.unwrap_or_default()])
}

fn largest(board: Board) -> String {
    board.largest().unwrap_or(Tile::TWO).to_string()
}

fn goal(exercise: &Exercise) -> String {
    let moves = exercise.par;
    match exercise.goal {
        Goal::Make(tile) if exercise.board.tiles().any(|(_, own)| own == tile) => {
            t!(goal_make_another, tile = tile.to_string(), moves = moves)
        }
        Goal::Make(tile) => t!(goal_make, tile = tile.to_string(), moves = moves),
        Goal::Put(tile, _) => t!(goal_put, tile = tile.to_string(), moves = moves),
        Goal::Corner => t!(goal_corner, tile = largest(exercise.board), moves = moves),
        Goal::Lock => t!(goal_lock, moves = moves),
        Goal::Pairs(pairs) => t!(goal_pairs, pairs = pairs, moves = moves),
        Goal::Last if exercise.rules.never_forced => t!(goal_never_forced, moves = moves),
        Goal::Last => t!(goal_last, moves = moves),
    }
}

fn rule(exercise: &Exercise) -> String {
    match exercise.rules.hold {
        None => String::new(),
        Some(tile) if Some(tile) == exercise.board.largest() => t!(rule_corner, tile = tile.to_string()),
        Some(tile) => t!(rule_hold, tile = tile.to_string()),
    }
}

pub fn feedback(feedback: &Feedback) -> String {
    match *feedback {
        Feedback::Nothing => String::new(),
        Feedback::Caption(ref id) => of_lesson(id, "caption"),
        Feedback::Right { ref step, is_last } => {
            // Amid a solution, a word against another move would be taken for advice on the next board.
            let why = step.as_ref().filter(|(_, step)| is_last || step.lookalikes.is_empty()).map(
                |(board, step)| {
                    coach().praise(*board, (step.answer, step.merit), &step.objections(), Form::First)
                },
            );
            sentences([if is_last { t!(correct) } else { t!(right_so_far) }, why.unwrap_or_default()])
        }
        Feedback::Wrong { board, direction, fault: found, is_last, plays_on } => {
            let is_slow = matches!(found, Fault::TooSlow(shortfall) if shortfall != Shortfall::Late);
            let too_few = (is_slow && !is_last).then(|| t!(too_few_moves));
            let next = if plays_on { t!(watch_what_follows) } else { t!(try_once_more) };
            sentences([fault(board, direction, found), too_few.unwrap_or_default(), next])
        }
        Feedback::Blocked(direction) => t!(nothing_slides, direction = direction.name()),
        Feedback::LookAt(cells, _) => t!(hint_tiles, tiles = cells.iter().count()),
        Feedback::Swipe(direction) => t!(hint_move, direction = direction.name()),
        Feedback::Skipped => t!(skipped),
    }
}

/// Returns the coach's sentence on a move that has this fault, or lacks this merit.
fn against(board: Board, direction: Direction, fault: Reason) -> String {
    coach().reason(fault, board, Form::Lacking, direction).unwrap_or_default()
}

fn fault(board: Board, played: Direction, fault: Fault) -> String {
    let direction = played.name();
    let lacks = |point| against(board, played, Reason { point, cells: Cells::default() });
    match fault {
        Fault::LeavesCorner(tile) => lacks(Point::KeepsCorner(tile)),
        Fault::Shifts(tile) => t!(fault_shifts, direction = direction, tile = tile.to_string()),
        Fault::Jams(risk) => lacks(Point::Safer { better: 0, worse: risk }),
        Fault::Forces => t!(fault_forces, direction = direction),
        Fault::DeadEnd => t!(fault_dead_end, direction = direction),
        Fault::Coached(fault) => against(board, played, fault),
        Fault::TooSlow(Shortfall::Misses(point)) => lacks(point),
        Fault::TooSlow(Shortfall::CornerTaken(tile)) => {
            t!(fault_corner_taken, direction = direction, tile = tile.to_string())
        }
        Fault::TooSlow(Shortfall::RowHasPair) => t!(fault_row_has_pair, direction = direction),
        Fault::TooSlow(Shortfall::RowHasGap) => t!(fault_row_has_gap, direction = direction),
        Fault::TooSlow(Shortfall::Misplaced(tile)) => {
            t!(fault_misplaced, direction = direction, tile = tile.to_string())
        }
        Fault::TooSlow(Shortfall::FewerPairs(pairs)) => {
            t!(fault_fewer_pairs, direction = direction, pairs = pairs)
        }
        Fault::TooSlow(Shortfall::Late) => t!(fault_late, direction = direction),
    }
}

/// Returns the dialog's heading, and the sentences under it.
pub fn ending(ending: &Ending) -> (String, String) {
    match ending {
        Ending::Lesson { stars } => (t!(lesson_done), t!(stars_earned, stars = *stars)),
        Ending::Puzzle(puzzle, step, day) => {
            let heading = day.map_or_else(
                || t!(puzzle_done, theme = theme_name(puzzle.theme)),
                |(daily, _)| solved(daily),
            );
            let in_a_row = day.map(|(_, days)| library::in_a_row(days));
            (heading, sentences([in_a_row, solution(puzzle, *step)].into_iter().flatten()))
        }
        Ending::Streak { solved, is_best, wrong, board, step } => {
            let heading =
                if *is_best { t!(streak_best, solved = *solved) } else { t!(streak_over, solved = *solved) };
            let objections = Vec::from_iter(step.objections().into_iter().filter(|(way, _)| way != wrong));
            let fault = step.fault(*wrong).map(|fault| against(*board, *wrong, fault));
            let answer = coach().praise(*board, (step.answer, step.merit), &objections, Form::Hint);
            (heading, sentences([fault, Some(answer), leaving_corner(*board, step)].into_iter().flatten()))
        }
    }
}

/// Explains one move of a puzzle.
fn solution(puzzle: &Puzzle, at: usize) -> Option<String> {
    let (board, step) = puzzle.line().nth(at)?;
    let answer = coach().praise(board, (step.answer, step.merit), &step.objections(), Form::Hint);
    let broken_rule = (puzzle.theme == Theme::BreakRule && at == 0).then(|| t!(rule_is_broken));
    // A fault that only repeats the merit would say nothing new.
    let rival =
        step.faults.iter().find(|(_, fault)| fault.point != step.merit.point && step.lookalikes.is_empty());
    let rival = rival.map(|&(way, fault)| against(board, way, fault));
    let words =
        sentences([Some(answer), leaving_corner(board, step).or(broken_rule), rival].into_iter().flatten());
    Some(if puzzle.steps.len() > 1 { t!(puzzle_step, number = at + 1, words = words) } else { words })
}

/// Other puzzles fault a move for leaving the corner, so an answer that does must say so.
fn leaving_corner(board: Board, step: &Step) -> Option<String> {
    let is_cornered =
        |tiles: Board| tiles.tiles().any(|(cell, tile)| cell.is_corner() && Some(tile) >= board.largest());
    let leaves =
        is_cornered(board) && board.slide(step.answer).is_some_and(|slide| !is_cornered(slide.board));
    board.largest().filter(|_| leaves).map(|tile| t!(worth_the_corner, tile = tile.to_string()))
}

pub fn shared(shared: Shared) -> String {
    match shared {
        Shared::Streak(solved) => t!(shared_streak, solved = solved),
        Shared::Daily(day, daily, days) => {
            sentences([library::solved_puzzle(day, daily), library::in_a_row(days)])
        }
    }
}

/// Says how often an endgame was made, and its best match.
pub fn endgame_record(endgame: Endgame, progress: &Progress) -> String {
    let DrillTally { made, tries } = progress.drill(&endgame.stored_name());
    let best = progress.best_match(&endgame.stored_name()).map(|percent| t!(best_match, percent = percent));
    sentences([t!(endgame_tally, made = made, tries = tries), best.unwrap_or_default()])
}
