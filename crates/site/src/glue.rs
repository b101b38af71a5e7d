//! Makes the names that join a wasm to its script cheap to download. `docs/performance.md` gives
//! the saving.

use regex::bytes::{Captures, Regex};

/// wasm-bindgen's names are long and hold random digits, which gzip cannot shrink. This puts a
/// padded count in place of each, in both files. It keeps their lengths, so the wasm stays valid.
pub fn plain_names(script: &[u8], wasm: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let name = Regex::new(r"(?-u)__wbg_\w+?_[0-9a-f]{16}|wasm_bindgen_\w*?_convert__closures_\w+")
        .expect("the pattern is valid");
    let mut seen: Vec<Vec<u8>> = Vec::new();
    let mut renumber = |file: &[u8]| {
        let plain = |found: &Captures| {
            let number = seen.iter().position(|name| *name == found[0]).unwrap_or_else(|| {
                seen.push(found[0].to_vec());
                seen.len() - 1
            });
            format!("{number:_>0$}", found[0].len())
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
        assert_eq!(script, b"_________________________0:_________________________1");
        assert_eq!(wasm, b"\0_________________________1a_________________________0");
    }
}
