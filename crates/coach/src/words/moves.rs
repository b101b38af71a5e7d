//! Hints, and comments on single moves.

use engine::{Board, Direction, Spawn};

use super::reasons::{Form, line};
use super::{Words, say};
use crate::explain::{Point, Reason};
use crate::judge::{Advice, Analysis, Aside, Grade, Grounds, Verdict};
use crate::odds::{Aim, ShownOdds};
use crate::review::{BadLuck, Harm};

impl Words<'_> {
    /// Returns one or two sentences, which start with the advised move.
    pub fn hint(self, advice: &Advice) -> String {
        let direction = advice.direction.name();
        let first = match (&advice.grounds, advice.makes) {
            (Grounds::OnlyMove, _) => Some(say!(self, only_move, direction = direction)),
            (Grounds::Reason(Reason { point: Point::Merges(half), .. }, _), Some(tile))
                if half.doubled() == Some(tile) =>
            {
                Some(say!(self, makes, direction = direction, tile = tile.to_string()))
            }
            (Grounds::Reason(reason, _), _) => {
                self.reason(*reason, advice.board, Form::Hint, advice.direction)
            }
            _ => None,
        };
        self.sentences([first.or_else(|| Some(say!(self, swipe, direction = direction))), self.aside(advice)])
    }

    fn aside(self, advice: &Advice) -> Option<String> {
        Some(match advice.aside? {
            Aside::Danger(other, risk) => say!(self, risk_at_once, direction = other.name(), risk = risk),
            Aside::OwnRisk(risk) => say!(self, own_risk, risk = risk),
            Aside::MakesToo(other) => {
                say!(self, makes_too, direction = other.name(), tile = advice.makes?.to_string())
            }
            Aside::Departs(away) if away.forced => {
                say!(self, must_leave_corner, tile = away.tile.to_string())
            }
            Aside::Departs(away) => say!(self, worth_leaving_corner, tile = away.tile.to_string()),
            Aside::OnlyBad(bad, fault) => match fault.map(|fault| fault.point) {
                Some(Point::KeepsCorner(tile)) => {
                    say!(self, only_bad_corner, direction = bad.name(), tile = tile.to_string())
                }
                Some(Point::KeepsRow { tile, .. }) => {
                    say!(
                        self,
                        only_bad_row,
                        direction = bad.name(),
                        tile = tile.to_string(),
                        line = line(fault?.cells)?
                    )
                }
                _ => say!(self, only_bad, direction = bad.name()),
            },
            Aside::Also(reason) => self.reason(reason, advice.board, Form::Second, advice.direction)?,
            Aside::Against(other, fault) => self.against(other, fault, advice.board),
            Aside::AsGood(other) => say!(self, as_good, direction = other.name()),
            Aside::AllAsGood => say!(self, all_as_good),
        })
    }

    /// Returns a comment on the played move, or the hint if none was played.
    pub fn comment(self, analysis: &Analysis) -> String {
        let Some(advice) = &analysis.advice else { return String::new() };
        let Some(verdict) = &analysis.verdict else { return self.hint(advice) };
        let merit = |reason: Option<Reason>| self.reason(reason?, verdict.board, Form::First, verdict.played);
        let best = verdict.best.name();
        match verdict.grade {
            Grade::Forced => say!(self, was_only_move),
            Grade::Best => self.sentences([merit(analysis.merit), self.aside(advice)]),
            Grade::Good => {
                self.sentences([merit(analysis.merit), Some(say!(self, as_good_as_best, direction = best))])
            }
            _ => {
                let instead = analysis
                    .merit
                    .and_then(|merit| self.reason(merit, verdict.board, Form::First, verdict.best));
                self.sentences([
                    Some(self.blame(verdict)),
                    Some(say!(self, was_better, direction = best)),
                    instead,
                ])
            }
        }
    }

    /// Returns what a move did wrong, as one sentence that does not name the better move.
    pub fn blame(self, verdict: &Verdict) -> String {
        self.against(verdict.played, verdict.fault, verdict.board)
    }

    fn against(self, direction: Direction, fault: Option<Reason>, board: Board) -> String {
        let fault = fault.and_then(|fault| self.reason(fault, board, Form::Lacking, direction));
        fault.unwrap_or_else(|| say!(self, no_plain_fault, direction = direction.name()))
    }

    /// Returns a short remark for a player in mid-game, or `None` if the move was good.
    pub fn remark(self, verdict: &Verdict) -> Option<String> {
        let grade = match verdict.grade {
            Grade::Forced | Grade::Best | Grade::Good => return None,
            Grade::Inaccuracy => say!(self, remark_inaccuracy),
            Grade::Mistake => say!(self, remark_mistake),
            Grade::Blunder => say!(self, remark_blunder),
        };
        let blame = verdict.is_mistake().then(|| self.blame(verdict));
        Some(self.sentences([
            Some(grade),
            blame,
            Some(say!(self, was_better, direction = verdict.best.name())),
        ]))
    }

    /// Says what the numbers are the chance of.
    pub fn aim(self, aim: Aim) -> String {
        match aim {
            Aim::Make(tile) => say!(self, aim_make, tile = tile.to_string()),
            Aim::Last => say!(self, aim_last),
        }
    }

    /// Returns a sentence such as `Chance to make 2048: left 71%, down 71%, up 40%.`
    pub fn odds(self, shown: &ShownOdds) -> String {
        let each = shown
            .ranked()
            .into_iter()
            .map(|(way, percent)| say!(self, chance_of_move, direction = way.name(), percent = percent));
        say!(
            self,
            chances,
            aim = self.aim(shown.aim),
            moves = each.collect::<Vec<_>>().join(&say!(self, list_separator))
        )
    }

    pub fn bad_luck(self, luck: &BadLuck) -> String {
        let Spawn { cell, tile } = luck.spawn;
        let (tile, row, column) = (tile.to_string(), cell.row() + 1, cell.column() + 1);
        match luck.harm {
            Harm::Fatal(risk) => say!(self, luck_fatal, tile = tile, row = row, column = column, risk = risk),
            Harm::Forcing(only) => {
                say!(self, luck_forcing, tile = tile, row = row, column = column, direction = only.name())
            }
            Harm::Awkward => say!(self, luck_awkward, tile = tile, row = row, column = column),
        }
    }
}
