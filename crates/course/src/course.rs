use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use crate::lesson::Lesson;
use crate::puzzle::Puzzle;

/// Everything that Learn offers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// In the order in which they are taught.
    pub lessons: Vec<Lesson>,
    /// From the easiest to the hardest. A link names a puzzle by its place here, counted from 1.
    pub puzzles: Vec<Puzzle>,
}

impl Course {
    /// Returns the text that carries the course in Learn's page. Only the same release can read it.
    pub fn to_text(&self) -> String {
        BASE64_STANDARD.encode(postcard::to_allocvec(self).unwrap_or_default())
    }

    pub fn from_text(text: &str) -> Option<Self> {
        postcard::from_bytes(&BASE64_STANDARD.decode(text).ok()?).ok()
    }
}
