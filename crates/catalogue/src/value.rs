//! The arguments of a message, and English numbers.

/// A number is grouped in thousands and can choose a plural form. Text is shown as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u64),
    Text(String),
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// Writes a number with commas between its thousands, as in `1,024`.
pub fn grouped(number: impl Into<u64>) -> String {
    let number: u64 = number.into();
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        let shown = [0_u32, 999, 1000, 131_072, 3_032_100].map(grouped);
        assert_eq!(shown, ["0", "999", "1,000", "131,072", "3,032,100"]);
    }
}
