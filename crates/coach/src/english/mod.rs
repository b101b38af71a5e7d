//! Every sentence that the coach says, in English.

mod analysis;
mod hint;
mod lesson;
mod review;

use engine::Direction;

pub use self::hint::write_hint;

/// Lists directions as `up`, `up and left`, or `up, down and left`.
fn listed(directions: &[Direction]) -> String {
    let names: Vec<&str> = directions.iter().map(|direction| direction.name()).collect();
    match names.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

fn capitalised(words: &str) -> String {
    let (first, rest) = words.split_at_checked(1).unwrap_or_default();
    first.to_uppercase() + rest
}

fn free_cells(count: usize) -> String {
    match count {
        0 => "no free cell".into(),
        1 => "1 free cell".into(),
        _ => format!("{count} free cells"),
    }
}

/// Returns a phrase such as `a 10% chance` or `an 80% chance`.
fn chance(percent: u32) -> String {
    let article = if matches!(percent, 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
    format!("{article} {percent}% chance")
}
