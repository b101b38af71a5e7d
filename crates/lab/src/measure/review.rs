//! Prints the coach's whole review of recorded games, in the order that one player might open them.

use coach::Coach;
use coach::judge::{Grade, advise, analyse};
use coach::review::{Focus, Habit, Trend};
use coach::words::Words;

use crate::players::Played;
use crate::stats;

pub fn print(coach: &mut Coach, games: &[(String, Played)]) {
    let words = Words::english();
    let (mut habits, mut faulted, mut unexplained) = (Vec::new(), 0, 0);
    for (name, played) in games {
        let review = played.review(coach);
        let summary = review.summary();
        println!("{name}: {} moves, accuracy {}%", played.moves.len(), summary.accuracy.unwrap_or(0));
        summary.level.inspect(|&tile| println!("  {}", words.level(tile)));
        summary.ending.inspect(|ending| println!("  {}", words.ending(ending, ending.at + 1)));
        let costs = Habit::every().map(|habit| format!("{} {}", habit.id(), summary.habits.of(habit).cost));
        println!("  Odds lost: {}", costs.collect::<Vec<_>>().join(", "));
        habits.push(summary.habits.clone());
        match Focus::of(&habits) {
            Some(focus) => {
                let example = focus.example.map(|at| format!(" See move {}.", at + 1)).unwrap_or_default();
                println!(
                    "  {}. {} {}{example}",
                    words.habit_title(focus.habit),
                    words.focus(&focus),
                    words.habit_advice(focus.habit)
                );
            }
            None => println!("  {}. {}", words.lesson_title(&summary.lesson), words.lesson(&summary.lesson)),
        }
        let habit = Focus::of(&habits).map(|focus| focus.habit);
        Trend::of(&habits).inspect(|trend| println!("  {}", words.trend(trend, habit)));
        println!("  Key moments: {:?}", summary.key_moments(habit));
        for (at, verdict) in
            review.verdicts().iter().enumerate().filter(|(_, verdict)| verdict.grade > Grade::Good)
        {
            faulted += 1;
            unexplained += usize::from(verdict.fault.is_none());
            let comment = words.comment(&analyse(coach, verdict.board, Some(verdict.played)));
            println!(
                "    {} {} {:?} by {}: {comment}",
                at + 1,
                verdict.board.code(),
                verdict.grade,
                verdict.shown_loss()
            );
        }
    }
    println!("Faulted moves with no reason: {}", stats::share(unexplained, faulted));
}

/// Prints boards that have a choice, evenly spread over the games, each with its hint. The hint's
/// directions are blanked, and the answers follow at the end.
pub fn quiz(coach: &mut Coach, games: &[(String, Played)], count: usize) {
    let boards = games.iter().flat_map(|(_, played)| played.boards());
    let boards = Vec::from_iter(boards.filter(|board| board.open_directions().count() > 1));
    let mut answers = Vec::new();
    for (number, board) in
        (1..).zip((0..count).filter_map(|place| boards.get((2 * place + 1) * boards.len() / (2 * count))))
    {
        let Some(advice) = advise(coach, *board) else { continue };
        let blanked = ["up", "down", "left", "right"]
            .into_iter()
            .fold(Words::english().hint(&advice), |hint, way| hint.replace(&format!(" {way}"), " ____"));
        println!("{number}. {board}\n   {blanked}");
        answers.push(format!("{number} {}", advice.direction.name()));
    }
    println!("Answers: {}", answers.join(", "));
}
