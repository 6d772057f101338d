use std::cmp::Ordering;

use super::{Result, Value};
use crate::EvalError;

impl<'a> Value<'a> {
    /// The order of two values of one type, or of two numbers.
    #[inline]
    pub fn compare(self, other: Self) -> Result<'a, Ordering> {
        Ok(match (self, other) {
            (Self::Int(left), Self::Int(right)) | (Self::Duration(left), Self::Duration(right)) => {
                left.cmp(&right)
            }
            (Self::String(left), Self::String(right)) => left.cmp(right),
            (Self::Bool(left), Self::Bool(right)) => left.cmp(&right),
            (Self::Bytes(left), Self::Bytes(right)) => left.cmp(right),
            (Self::Timestamp(left), Self::Timestamp(right)) => {
                (left.seconds, left.nanoseconds).cmp(&(right.seconds, right.nanoseconds))
            }
            (Self::Uint(left), Self::Uint(right)) => left.cmp(&right),
            (Self::Int(left), Self::Uint(right)) => i128::from(left).cmp(&right.into()),
            (Self::Uint(left), Self::Int(right)) => i128::from(left).cmp(&right.into()),
            _ => (self.number()?.partial_cmp(&other.number()?))
                .ok_or(&EvalError::Refused("NaN has no place in an order"))?,
        })
    }

    /// Any number as a double, which rounds large integers.
    pub fn number(self) -> Result<'a, f64> {
        match self {
            Self::Double(number) => Ok(number),
            Self::Int(number) => Ok(number as f64),
            Self::Uint(number) => Ok(number as f64),
            _ => Err(&EvalError::WrongType),
        }
    }
}
