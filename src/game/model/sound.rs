//! What the game sounds like, when sound is on.

use engine::{Outcome, Status, Tile};

use super::notices::Change;

/// A pentatonic scale from middle C, in hertz. Any of its notes sound well together.
const SCALE: [f32; 5] = [261.6, 293.7, 329.6, 392.0, 440.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// It holds the largest tile that the move's merges made.
    Merge(Tile),
    Blocked,
    Win,
    End,
}

impl Sound {
    /// Returns the sound of a change that led to `status`. A move without a merge is silent.
    pub(super) fn of(change: Change, status: Status) -> Option<Self> {
        let (Change::Played(outcome) | Change::Redone(outcome)) = change else { return None };
        match (outcome, status) {
            (Outcome::Moved(_), Status::Paused) => Some(Self::Win),
            (Outcome::Moved(_) | Outcome::Continued, Status::Over) => Some(Self::End),
            (Outcome::Moved(turn), _) => turn.slide.merges().map(|(_, tile)| tile).max().map(Self::Merge),
            (Outcome::Blocked(_), _) => Some(Self::Blocked),
            _ => None,
        }
    }

    pub fn tones(self) -> Vec<Tone> {
        let tune = |steps: &[u8], apart: f64, length: f64| {
            let tone = |(&step, place): (&u8, u8)| Tone {
                hertz: hertz(step),
                delay: f64::from(place) * apart,
                length,
            };
            steps.iter().zip(0..).map(tone).collect()
        };
        match self {
            Self::Merge(tile) => tune(&[tile.exponent().saturating_sub(2)], 0.0, 0.22),
            Self::Blocked => vec![Tone { hertz: 150.0, delay: 0.0, length: 0.09 }],
            Self::Win => tune(&[5, 7, 8, 10], 0.11, 0.6),
            Self::End => tune(&[4, 2, 0], 0.2, 0.6),
        }
    }
}

/// Returns the pitch that many steps up the scale.
fn hertz(step: u8) -> f32 {
    SCALE[usize::from(step % 5)] * f32::from(1_u8 << (step / 5))
}

/// One soft note. Its times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub hertz: f32,
    pub delay: f64,
    pub length: f64,
}
