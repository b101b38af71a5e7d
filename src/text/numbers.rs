//! Numbers in English.

/// `1,024`
pub fn grouped(number: u32) -> String {
    let mut digits = number.to_string();
    let mut rest = digits.len();
    while rest > 3 {
        rest -= 3;
        digits.insert(rest, ',');
    }
    digits
}

/// `1 move`, `1,024 moves`
pub fn counted(number: u32, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        let shown = [0, 999, 1000, 131_072, 3_932_100].map(grouped);
        assert_eq!(shown, ["0", "999", "1,000", "131,072", "3,932,100"]);
    }

    #[test]
    fn only_one_is_singular() {
        assert_eq!([0, 1, 2].map(|number| counted(number, "move")), ["0 moves", "1 move", "2 moves"]);
    }
}
