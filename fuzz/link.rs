//! Any fragment is refused, or opens a run that survives its own link.

#![no_main]

mod sentence;

use crc::{CRC_32_ISO_HDLC, Crc};
use saved::Address;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Signed as well, since a fuzzer would hardly ever get past the checksum.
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
