//! Statistics with their 95% confidence intervals.

use engine::{Generator, Seed};

const Z: f64 = 1.96;

/// Returns the mean, and the half-width of its interval.
pub fn mean(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, Z * (variance / count).sqrt())
}

/// Formats a proportion with its Wilson interval, which stays valid near 0% and 100%.
pub fn share(hits: usize, trials: usize) -> String {
    if trials == 0 {
        return "0 of 0".into();
    }
    let (count, share) = (trials as f64, hits as f64 / trials as f64);
    let centre = share + Z * Z / (2.0 * count);
    let spread = Z * (share * (1.0 - share) / count + Z * Z / (4.0 * count * count)).sqrt();
    let [low, high] =
        [centre - spread, centre + spread].map(|end| (100.0 * end / (1.0 + Z * Z / count)).abs());
    format!("{hits} of {trials}, {:.1}% ({low:.1} to {high:.1})", 100.0 * share)
}

/// Returns the bootstrap interval of `figure`, from a thousand resamplings of `samples`.
pub fn bootstrap<T: Copy>(samples: &[T], figure: impl Fn(&[T]) -> f64) -> (f64, f64) {
    let mut dice = Generator::new(Seed(1));
    let mut resample =
        || Vec::from_iter(samples.iter().map(|_| samples[dice.below(samples.len() as u32) as usize]));
    let mut figures = Vec::from_iter((0..1000).map(|_| figure(&resample())));
    figures.sort_by(f64::total_cmp);
    (figures[25], figures[974])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_the_textbook() {
        assert_eq!(share(80, 100), "80 of 100, 80.0% (71.1 to 86.7)");
        assert_eq!(share(0, 10), "0 of 10, 0.0% (0.0 to 27.8)");
        assert_eq!(mean(&[1.0, 3.0]), (2.0, 1.96));
    }
}
