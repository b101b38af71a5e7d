//! Any file is refused, or opens a game that survives being saved.

#![no_main]

mod sentence;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match saved::read_file(bytes) {
        Ok(recording) => {
            if let Ok(file) = saved::verse::write(&recording) {
                assert_eq!(saved::read_file(&file).unwrap().last().board, recording.last().board);
            }
        }
        Err(error) => sentence::check(&error.to_string()),
    }
});
