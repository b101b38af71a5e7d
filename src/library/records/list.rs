//! A list is a version, and then one line for each record. A line starts with its key.

const VERSION: &str = "1";
const MOST_LINES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Results,
    Reviews,
    /// It has one line, for the habit that the next game is to work on.
    Focus,
    Lessons,
    Puzzles,
}

impl List {
    pub const ALL: [Self; 5] = [Self::Results, Self::Reviews, Self::Focus, Self::Lessons, Self::Puzzles];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Results => "results",
            Self::Reviews => "reviews",
            Self::Focus => "focus",
            Self::Lessons => "lessons",
            Self::Puzzles => "puzzles",
        }
    }
}

/// Returns the lines, oldest first, or none if the text is corrupt or of another version.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut lines = text.lines();
    let is_known = lines.next() == Some(VERSION);
    lines.filter(move |_| is_known)
}

fn key(line: &str) -> Option<&str> {
    line.split(' ').next()
}

fn written(lines: &[&str]) -> String {
    lines[lines.len().saturating_sub(MOST_LINES)..]
        .iter()
        .fold(VERSION.into(), |text, line| text + "\n" + line)
}

/// Adds a line, or puts it in the place of the one with the same key.
pub fn with_line(text: &str, line: &str) -> String {
    let mut lines = Vec::from_iter(lines(text));
    match lines.iter_mut().find(|old| key(old) == key(line)) {
        Some(old) => *old = line,
        None => lines.push(line),
    }
    written(&lines)
}

/// Returns the device's lines, followed by those that only the tab has.
pub fn merged(device: &str, tab: &str) -> String {
    let mut all = Vec::from_iter(lines(device));
    let own = Vec::from_iter(lines(tab));
    // The tab's lines before its first shared one are older than all that a full device has kept.
    let is_shared = |line: &&str| all.iter().any(|other| key(other) == key(line));
    let first = own.iter().position(is_shared).filter(|_| all.len() >= MOST_LINES).unwrap_or(0);
    let missing = Vec::from_iter(own[first..].iter().copied().filter(|line| !is_shared(line)));
    all.extend(missing);
    written(&all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_replaces_its_own_key_in_place_and_the_oldest_go() {
        assert_eq!(with_line("1\na 1\nb 2", "a 3"), "1\na 3\nb 2");
        assert_eq!(with_line("{junk\na 1", "b 2"), "1\nb 2");
        let full = (0..600).fold(String::new(), |text, key| with_line(&text, &format!("{key} x")));
        assert_eq!((lines(&full).count(), lines(&full).next()), (500, Some("100 x")));
    }

    #[test]
    fn two_tabs_keep_each_others_lines_and_a_full_device_takes_no_old_ones_back() {
        assert_eq!(merged("1\na 2\nc 1", "1\na 1\nb 1"), "1\na 2\nc 1\nb 1");
        let list = |keys: std::ops::Range<u32>| {
            keys.fold(String::new(), |text, key| with_line(&text, &format!("{key} x")))
        };
        assert_eq!(merged(&list(10..510), &list(0..500)), list(10..510));
    }
}
