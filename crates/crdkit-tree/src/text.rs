//! Comparisons of short text, which is most of what a stage does with a key.

use std::cmp::Ordering;

/// `left == right`. Most names are short enough to compare as two words, with no call to `memcmp`.
#[inline(always)]
pub fn is_same_text(left: &str, right: &str) -> bool {
    fn ends<const BYTES: usize>(text: &str) -> Option<(&[u8; BYTES], &[u8; BYTES])> {
        text.as_bytes().first_chunk().zip(text.as_bytes().last_chunk())
    }
    left.len() == right.len()
        && match left.len() {
            4..8 => ends::<4>(left) == ends::<4>(right),
            8..=16 => ends::<8>(left) == ends::<8>(right),
            _ => left == right,
        }
}

/// Byte order. Most keys differ in their first byte, which saves the call to `memcmp`.
#[inline]
pub(crate) fn compare(left: &str, right: &str) -> Ordering {
    left.as_bytes().first().cmp(&right.as_bytes().first()).then_with(|| left.cmp(right))
}

#[test]
fn a_difference_at_any_place_of_any_length_counts() {
    for length in 0..20 {
        let text = "a".repeat(length);
        assert!(is_same_text(&text, &text.clone()));
        assert!(!is_same_text(&text, &"a".repeat(length + 1)));
        for place in 0..length {
            let mut other = text.clone();
            other.replace_range(place..=place, "b");
            assert!(!is_same_text(&text, &other), "{other}");
        }
    }
}
