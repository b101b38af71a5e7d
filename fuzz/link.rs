//! Checks that any fragment is either refused, or opens a run whose own link opens the same run.

#![no_main]

mod sentence;

use crc::{CRC_32_ISO_HDLC, Crc};
use saved::Address;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A fuzzer would almost never find a valid checksum, so the input is also tried with one added.
    let signed = format!("#run={text}.{:08x}", Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes()));
    let found = saved::find_fragment(text);
    assert!(found.as_deref().is_none_or(Address::is_named_by));
    for fragment in [text, &signed, &found.unwrap_or_default()] {
        match Address::parse(fragment) {
            Ok(Some(address)) => assert_eq!(Address::parse(&address.to_string()), Ok(Some(address))),
            Ok(None) => assert!(!Address::is_named_by(fragment)),
            Err(error) => sentence::check(&error.to_string()),
        }
    }
});
