//! Base64.

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};

/// Go does not mind stray bits in the last character.
const STANDARD: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true),
);

/// Decodes padded standard base64 as Go does, which passes over line breaks.
pub fn decode_base64(text: &str) -> Option<Vec<u8>> {
    STANDARD.decode(text).or_else(|_| STANDARD.decode(text.replace(['\r', '\n'], ""))).ok()
}

/// OpenAPI's `byte` format, which has no line breaks and is never empty.
pub(crate) fn is_byte_format(text: &str) -> bool {
    !text.is_empty() && STANDARD.decode(text).is_ok()
}

#[test]
fn line_breaks_are_passed_over_but_padding_is_needed() {
    assert_eq!(decode_base64("aG\r\nk=\n").as_deref(), Some(&b"hi"[..]));
    assert_eq!(decode_base64("aGl=").as_deref(), Some(&b"hi"[..]));
    assert_eq!(decode_base64("aGk"), None);
    assert_eq!(decode_base64("aG k="), None);
}
