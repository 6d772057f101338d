//! Kubernetes' `resource.Quantity`: amounts such as `100m`, `1.5Gi` and `2e3`.

use std::cmp::Ordering;
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;

/// The server rounds every amount away from zero to a multiple of 10⁻⁹.
const NANO: i64 = -9;

/// Text that is not a quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("must be a quantity, such as 100m, 1.5Gi or 2e3")]
pub struct QuantityError;

/// An amount, exact to 36 significant digits (20 before a binary suffix).
///
/// Parsing takes no white space, though the server trims it from a field of a built-in kind.
///
/// ```
/// use crdkit_formats::Quantity;
///
/// let (request, limit): (Quantity, Quantity) = ("1500m".parse()?, "2".parse()?);
/// assert!(request < limit);
/// assert_eq!((limit - request).milli_value(), 500);
/// # Ok::<(), crdkit_formats::QuantityError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Quantity {
    /// The amount is `digits` × 10^`exponent`.
    digits: i128,
    exponent: i64,
    /// Whether the server would hold this as a big decimal, which shows in [`Quantity::as_i64`].
    big: bool,
}

impl Quantity {
    /// -1, 0 or 1.
    pub fn sign(self) -> i64 {
        self.digits.signum() as i64
    }

    /// The amount rounded away from zero, or the nearest `i64`.
    pub fn value(self) -> i64 {
        saturate(self.digits_at(0), self.sign())
    }

    /// A thousand times the amount, rounded away from zero, or the nearest `i64`.
    pub fn milli_value(self) -> i64 {
        saturate(self.digits_at(-3), self.sign())
    }

    /// The amount, if the server takes it for an integer (`Quantity.AsInt64`).
    ///
    /// That depends on the spelling: `1000m`, `1.0` and `1.5Gi` are whole, but not integers.
    pub fn as_i64(self) -> Option<i64> {
        if self.big || self.exponent < 0 { None } else { self.digits_at(0)?.try_into().ok() }
    }

    /// The amount, with the rounding errors of `Quantity.AsApproximateFloat64`.
    pub fn as_f64(self) -> f64 {
        let power = 10_f64.powi(self.exponent.abs().min(400) as i32);
        self.digits as f64 * if self.exponent < 0 { power.recip() } else { power }
    }

    /// The digits for another exponent, rounded away from zero, if they fit.
    fn digits_at(self, exponent: i64) -> Option<i128> {
        let shift = u32::try_from(self.exponent.abs_diff(exponent)).ok();
        match shift.and_then(|shift| 10_i128.checked_pow(shift)) {
            _ if self.digits == 0 => Some(0),
            power if self.exponent >= exponent => self.digits.checked_mul(power?),
            Some(power) => Some(self.digits / power + (self.digits % power).signum()),
            None => Some(self.digits.signum()),
        }
    }

    /// The lowest exponent at which the digits stay below 10³⁷, so that two can be added.
    fn finest_exponent(self) -> i64 {
        let magnitude = self.digits.unsigned_abs().checked_ilog10();
        magnitude.map_or(i64::MIN, |magnitude| self.exponent + i64::from(magnitude) - 36)
    }

    fn rescaled(self, exponent: i64) -> Self {
        Self { digits: self.digits_at(exponent).unwrap_or_default(), exponent, ..self }
    }

    /// Both amounts with one exponent.
    fn aligned(self, other: Self) -> (Self, Self) {
        let finest = self.finest_exponent().max(other.finest_exponent());
        let exponent = self.exponent.min(other.exponent).max(finest);
        (self.rescaled(exponent), other.rescaled(exponent))
    }
}

fn saturate(digits: Option<i128>, sign: i64) -> i64 {
    let nearest = if sign < 0 { i64::MIN } else { i64::MAX };
    digits.and_then(|digits| digits.try_into().ok()).unwrap_or(nearest)
}

impl From<i64> for Quantity {
    fn from(amount: i64) -> Self {
        Self { digits: amount.into(), exponent: 0, big: false }
    }
}

impl FromStr for Quantity {
    type Err = QuantityError;

    fn from_str(text: &str) -> Result<Self, QuantityError> {
        let (whole, rest) = split_digits(text.strip_prefix(['+', '-']).unwrap_or(text));
        let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        let (twos, tens) = powers(suffix).ok_or(QuantityError)?;

        // The server's own test of whether 64 bits are sure to be enough.
        let width = whole.trim_start_matches('0').len().max(1);
        let mut exponent = tens - fraction.len() as i64;
        let big = match twos {
            0 => width + fraction.len() > 18 || exponent < NANO,
            _ => width + twos * 3 / 10 > 14 || !fraction.is_empty(),
        };
        // Only its parser of big decimals asks for a digit: `Ki` and `.` are zero.
        if text.is_empty() || (big && whole.is_empty() && fraction.is_empty()) {
            return Err(QuantityError);
        }

        let room = 10_i128.pow(if twos == 0 { 35 } else { 19 });
        let (mut digits, mut inexact) = (0, false);
        for digit in whole.bytes().chain(fraction.bytes()) {
            if digits < room {
                digits = digits * 10 + i128::from(digit - b'0');
            } else {
                exponent += 1;
                inexact |= digit != b'0';
            }
        }
        let mut amount = Self { digits: (digits + i128::from(inexact)) << twos, exponent, big };
        if big {
            amount = amount.rescaled(amount.finest_exponent().max(NANO));
            if twos > 0 {
                amount = amount.min(Self { big, ..i64::MAX.into() });
            }
        }
        Ok(if text.starts_with('-') { -amount } else { amount })
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The powers of two and of ten that a suffix stands for.
fn powers(suffix: &str) -> Option<(usize, i64)> {
    let position = |suffixes: &[&str]| suffixes.iter().position(|known| *known == suffix);
    if let Some(position) = position(&["n", "u", "m", "", "k", "M", "G", "T", "P", "E"]) {
        Some((0, NANO + 3 * position as i64))
    } else if let Some(position) = position(&["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"]) {
        Some((10 * (position + 1), 0))
    } else {
        // The server keeps the low 32 bits of the exponent.
        let exponent: i64 = suffix.strip_prefix(['e', 'E'])?.parse().ok()?;
        Some((0, (exponent as i32).into()))
    }
}

impl Neg for Quantity {
    type Output = Self;

    fn neg(self) -> Self {
        Self { digits: -self.digits, ..self }
    }
}

impl Add for Quantity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let big = self.big || other.big;
        match (self.digits, other.digits) {
            (_, 0) if !big => self,
            (0, _) if !big => other,
            _ => {
                let (left, right) = self.aligned(other);
                let digits = left.digits + right.digits;
                let fits = [left.digits, right.digits, digits].map(i64::try_from);
                Self {
                    digits,
                    exponent: left.exponent,
                    big: big || fits.iter().any(Result::is_err),
                }
            }
        }
    }
}

impl Sub for Quantity {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        let (left, right) = self.aligned(*other);
        left.digits.cmp(&right.digits)
    }
}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Quantity {}

#[cfg(test)]
mod tests {
    use super::*;

    fn quantity(text: &str) -> Quantity {
        text.parse().unwrap()
    }

    #[test]
    fn the_servers_spellings_are_taken_and_no_others() {
        for text in ["0", "+1", "-.5", "1.", "1E", "1e+3", "1E-3", "007Mi", "Ki", ".", "-", "e3"] {
            assert!(text.parse::<Quantity>().is_ok(), "{text}");
        }
        for text in ["", " 1", "1K", "1ki", "1e", "1e1.5", "1.2.3", "1Mi3", "--1", "Ei", "1GB"] {
            assert!(text.parse::<Quantity>().is_err(), "{text}");
        }
    }

    #[test]
    fn amounts_compare_whatever_their_spelling() {
        assert_eq!(quantity("1.5Gi"), quantity("1536Mi"));
        assert_eq!(quantity("0.1n"), quantity("1n"));
        assert_eq!(quantity("100Ei"), Quantity::from(i64::MAX));
        let rising = ["-1e99", "-1", "0", "1e-99", "1m", "1k", "1Ki", "100E", "1e99", "1e999"];
        assert!(rising.map(quantity).is_sorted_by(|left, right| left < right));
    }

    #[test]
    fn conversions_round_away_from_zero() {
        assert_eq!(quantity("1001m").value(), 2);
        assert_eq!(quantity("-1u").milli_value(), -1);
        assert_eq!(quantity("1e30").value(), i64::MAX);
        assert_eq!(quantity("1.5k").as_i64(), Some(1500));
        assert_eq!(["1000m", "1.5Gi", "1Pi", "10E"].map(|text| quantity(text).as_i64()), [None; 4]);
    }

    #[test]
    fn subtraction_undoes_addition() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut any = || {
            let suffix = random.choice(["n", "m", "", "k", "T", "Ki", "Ei", "e-12"]).unwrap();
            quantity(&format!("{}.{}{suffix}", random.i32(..), random.u64(..)))
        };
        for _ in 0..2000 {
            let (left, right) = (any(), any());
            assert_eq!(left + right - right, left);
            assert_eq!((left - right).sign().cmp(&0), left.cmp(&right));
        }
    }
}
