//! The chart's lines, as SVG paths.

use std::fmt::Write;

pub const WIDTH: usize = 600;
pub const HEIGHT: u64 = 100;

/// The moves from `first` to `last` run across it, and values from 0 to `top` up it.
#[derive(Clone, Copy, PartialEq)]
pub struct Plot {
    pub first: usize,
    pub last: usize,
    pub top: u32,
}

impl Plot {
    fn moves(self) -> usize {
        (self.last - self.first).max(1)
    }

    pub const fn has(self, at: usize) -> bool {
        self.first <= at && at <= self.last
    }

    /// How far across move `at` lies, in percent.
    pub fn percent(self, at: usize) -> f64 {
        100.0 * at.saturating_sub(self.first) as f64 / self.moves() as f64
    }

    fn point(self, at: usize, value: u32) -> String {
        let height = u64::from(value) * HEIGHT / u64::from(self.top.max(1));
        format!("{} {}", at.saturating_sub(self.first) * WIDTH / self.moves(), HEIGHT.saturating_sub(height))
    }

    /// The area under `values`, which may stop short. Where several share a column the highest is
    /// drawn, so that no peak goes missing.
    pub fn area(self, values: &[u32]) -> String {
        let mut path = format!("M0 {HEIGHT}");
        let values = values.get(self.first..values.len().min(self.last + 1)).unwrap_or_default();
        let each = (self.moves() + 1).div_ceil(WIDTH / 2);
        for (column, shared) in values.chunks(each).enumerate() {
            let at = if column == 0 { 0 } else { column * each + shared.len() - 1 };
            _ = write!(path, "L{}", self.point(self.first + at, shared.iter().copied().max().unwrap_or(0)));
        }
        path + &format!("V{HEIGHT}z")
    }

    pub fn upright(self, at: usize) -> String {
        format!("M{}V0", self.point(at, 0))
    }

    /// A dot on the line at each of these moves. The stroke's cap gives it its shape.
    pub fn dots(self, values: &[u32], moves: impl Iterator<Item = usize>) -> String {
        moves
            .filter(|&at| self.has(at))
            .filter_map(|at| Some(format!("M{}h.01", self.point(at, *values.get(at)?))))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_area_spans_as_much_of_the_chart_as_it_has_values_for() {
        let plot = Plot { first: 0, last: 2, top: 100 };
        assert_eq!(plot.area(&[0, 50, 100]), "M0 100L0 100L300 50L600 0V100z");
        assert_eq!(plot.area(&[0, 50]), "M0 100L0 100L300 50V100z");
        assert_eq!(Plot { first: 1, last: 3, ..plot }.area(&[9, 0, 50, 100, 9]), plot.area(&[0, 50, 100]));
    }

    #[test]
    fn a_short_peak_survives_in_a_long_game() {
        let mut values = vec![0; 50_001];
        values[31_234] = 100;
        assert!(Plot { first: 0, last: 50_000, top: 100 }.area(&values).contains("L376 0L"));
    }
}
