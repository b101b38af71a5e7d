//! What the coach says of a whole game: what ended it, one thing to change, and the level.

use engine::Tile;

use super::{Words, say};
use crate::review::{Cause, Count, Ending, Focus, Habit, Lesson, Trend};

fn tenths(count: Count) -> u32 {
    (10.0 * count.share()).round() as u32
}

impl Words<'_> {
    /// `number` is the move's number, counted from 1.
    pub fn ending(self, ending: &Ending, number: usize) -> String {
        let (direction, tile, moves) =
            (ending.played.name(), ending.spawn.tile.to_string(), ending.moves_left);
        match ending.cause {
            Cause::FatalMove { risk, better, better_risk } => self.sentences([
                Some(say!(self, ending_fatal, direction = direction, risk = risk, tile = tile)),
                Some(say!(self, ending_safer, direction = better.name(), risk = better_risk)),
            ]),
            Cause::TurningPoint(verdict) => self.sentences([
                Some(say!(self, ending_turning_point, number = number, moves = moves)),
                Some(self.blame(&verdict)),
                Some(say!(self, was_better, direction = verdict.best.name())),
            ]),
            Cause::BadLuck { risk } if moves == 0 => say!(self, ending_fatal_luck, tile = tile, risk = risk),
            Cause::BadLuck { .. } => {
                say!(self, ending_earlier_luck, number = number, tile = tile, moves = moves)
            }
        }
    }

    pub fn habit_title(self, habit: Habit) -> String {
        say!(self, habit_title, habit = habit.id())
    }

    /// Returns the habit's figure, as something that the player can count on the board.
    pub fn habit_figure(self, habit: Habit, Count { lapses, occasions }: Count) -> String {
        let bad = tenths(Count { lapses, occasions });
        say!(
            self,
            habit_figure,
            habit = habit.id(),
            lapses = lapses,
            occasions = occasions,
            bad = bad,
            good = 10 - bad
        )
    }

    pub fn habit_advice(self, habit: Habit) -> String {
        say!(self, habit_advice, habit = habit.id())
    }

    /// Says how the figure has changed. `focus` is the habit that the review names, if it names one.
    pub fn trend(self, trend: &Trend, focus: Option<Habit>) -> String {
        let Trend { habit, last, now, is_progress } = *trend;
        let [before, after] = [last, now].map(|count| self.short_figure(habit, count));
        let change = if focus == Some(habit) {
            say!(self, trend_same_habit, before = before)
        } else {
            say!(self, trend_earlier_habit, title = self.habit_title(habit), before = before, after = after)
        };
        self.sentences([Some(change), is_progress.then(|| say!(self, trend_progress))])
    }

    /// Returns the figure alone, as in "4 moves in 10".
    pub fn short_figure(self, habit: Habit, count: Count) -> String {
        let Count { lapses, occasions } = count;
        say!(
            self,
            short_figure,
            habit = habit.id(),
            lapses = lapses,
            occasions = occasions,
            bad = tenths(count),
            good = 10 - tenths(count)
        )
    }

    /// Returns the figure of the habit to work on.
    pub fn focus(self, focus: &Focus) -> String {
        let Focus { habit, count, games, total, .. } = *focus;
        if games > 1 && count.occasions == 0 {
            return self.sentences(
                [say!(self, habit_in_earlier_games, games = games), self.habit_figure(habit, total)]
                    .map(Some),
            );
        }
        self.habit_figure(habit, count)
    }

    pub fn lesson_title(self, lesson: &Lesson) -> String {
        match *lesson {
            Lesson::Change { habit, .. } => self.habit_title(habit),
            Lesson::Sound { .. } => say!(self, sound_title),
            Lesson::Scattered { .. } => say!(self, scattered_title),
        }
    }

    /// Returns the sentences under the lesson's title.
    pub fn lesson(self, lesson: &Lesson) -> String {
        match *lesson {
            Lesson::Change { habit, first, .. } => self.sentences(
                [say!(self, clearest_case, number = first + 1), self.habit_advice(habit)].map(Some),
            ),
            Lesson::Sound { moves: 0, .. } => say!(self, nothing_to_judge),
            Lesson::Sound { cornered: Some(percent @ 70..), .. } => {
                say!(self, sound_in_corner, good = (percent + 5) / 10)
            }
            Lesson::Sound { .. } => say!(self, sound_game),
            Lesson::Scattered { worst } => say!(self, scattered, number = worst + 1),
        }
    }

    pub fn level(self, tile: Tile) -> String {
        say!(self, level, tile = tile.to_string())
    }
}
