//! Makes the names that join a wasm to its script cheap to download.

use std::collections::HashMap;

use regex::bytes::{Captures, Regex};

/// wasm-bindgen ends each name in 16 random digits, which gzip cannot shrink. This puts a count in
/// their place, in both files. Each name keeps its length, so the wasm needs no other change.
pub fn plain_names(script: &[u8], wasm: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let name = Regex::new(r"(?-u)(__wbg_\w+?_|__invoke__h)([0-9a-f]{16})").expect("the pattern is valid");
    let mut seen: HashMap<Vec<u8>, Vec<Vec<u8>>> = HashMap::new();
    let mut renumber = |file: &[u8]| {
        let plain = |found: &Captures| {
            let namesakes = seen.entry(found[1].to_vec()).or_default();
            let number = namesakes.iter().position(|digits| *digits == found[2]).unwrap_or_else(|| {
                namesakes.push(found[2].to_vec());
                namesakes.len() - 1
            });
            [&found[1], format!("{number:016}").as_bytes()].concat()
        };
        name.replace_all(file, plain).into_owned()
    };
    (renumber(script), renumber(wasm))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_matched_and_distinct() {
        let (one, other) = ("__wbg_new_0123456789abcdef", "__wbg_new_fedcba9876543210");
        let (script, wasm) =
            plain_names(format!("{one}:{other}").as_bytes(), format!("\0{other}a{one}").as_bytes());
        assert_eq!(script, b"__wbg_new_0000000000000000:__wbg_new_0000000000000001");
        assert_eq!(wasm, b"\0__wbg_new_0000000000000001a__wbg_new_0000000000000000");
    }
}
