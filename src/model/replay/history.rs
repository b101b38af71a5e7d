use crate::model::records::{PastResult, PastReview};

/// The stored lists of past games.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub results: String,
    pub reviews: String,
}

impl History {
    pub fn results(&self) -> Vec<PastResult> {
        PastResult::all(&self.results)
    }

    pub fn reviews(&self) -> Vec<PastReview> {
        PastReview::all(&self.reviews)
    }
}
