//! The checks, each with its message. No message repeats a value, but for the name of a thing.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crdkit_admission::{Cause, metadata, wording};
use crdkit_tree::Value;

use super::{At, DnsLabel, Form, Seen, amount, is_zero};

impl<'a> At<'a> {
    /// `demand` completes "must …".
    #[inline]
    pub fn must(self, holds: bool, demand: impl Display) -> Self {
        if self.is_set() && !holds {
            self.refuse(Cause::Invalid, format!("must {demand}"));
        }
        self
    }

    /// `circumstance` completes "may not be set …".
    #[inline]
    pub fn forbidden(self, circumstance: impl Display) {
        if self.is_set() {
            self.refuse(Cause::Forbidden, format!("may not be set {circumstance}"));
        }
    }

    /// `circumstance` completes "may be set only …".
    #[inline]
    pub fn only_if(self, allowed: bool, circumstance: &str) -> Self {
        if self.is_set() && !allowed {
            self.refuse(Cause::Forbidden, format!("may be set only {circumstance}"));
        }
        self.when(allowed)
    }

    /// `circumstance` completes "is required …".
    #[inline]
    pub fn required_if(self, needed: bool, circumstance: &str) -> Self {
        if needed && !self.is_set() {
            self.refuse(Cause::Required, format!("{} {circumstance}", wording::REQUIRED));
        }
        self
    }

    /// The field is set in just this circumstance.
    #[inline]
    pub fn exactly_if(self, wanted: bool, circumstance: &str) -> Self {
        self.required_if(wanted, circumstance).only_if(wanted, circumstance)
    }

    /// A string has the form.
    #[inline]
    pub fn is(self, form: impl Form) -> Self {
        if self.as_str().is_some_and(|text| !form.accepts(text)) {
            self.refuse(Cause::Invalid, wording::must_be(form.description()));
        }
        self
    }

    /// Each string of a list has the form.
    #[inline]
    pub fn all(self, form: impl Form) -> Self {
        self.each(|item| _ = item.is(form))
    }

    /// The key of this entry has the form.
    #[inline]
    pub fn key_is(self, key: &str, form: impl Form) -> Self {
        if !form.accepts(key) {
            self.refuse(Cause::Invalid, format!("the key must be {}", form.description()));
        }
        self
    }

    #[inline]
    pub fn one_of(self, allowed: &[&str]) -> Self {
        if self.as_str().is_some_and(|text| !allowed.contains(&text)) {
            self.refuse_choice(allowed);
        }
        self
    }

    /// Each string of a list is one of `allowed`.
    pub fn all_of(self, allowed: &[&str]) -> Self {
        self.each(|item| _ = item.one_of(allowed))
    }

    #[cold]
    fn refuse_choice(&self, allowed: &[&str]) {
        let allowed: Vec<_> = allowed.iter().map(|&text| Value::from(text)).collect();
        self.refuse(Cause::NotSupported, wording::not_one_of(&allowed, self.value));
    }

    #[inline]
    pub fn within(self, range: RangeInclusive<i64>) -> Self {
        let holds = self.as_i64().is_none_or(|number| range.contains(&number));
        self.must(holds, format_args!("be from {} to {}", range.start(), range.end()))
    }

    #[inline]
    pub fn at_least(self, least: i64) -> Self {
        let holds = self.as_i64().is_none_or(|number| number >= least);
        self.must(holds, format_args!("be at least {least}"))
    }

    /// A quantity is zero or more.
    pub fn not_negative(self) -> Self {
        self.must(amount(self.value).is_none_or(|it| it.sign() >= 0), "not be negative")
    }

    /// A quantity is more than zero.
    pub fn positive(self) -> Self {
        self.must(amount(self.value).is_none_or(|it| it.sign() > 0), "be more than zero")
    }

    /// The most items of a list, or bytes of a string.
    pub fn at_most(self, limit: usize) -> Self {
        for (size, unit) in [(self.items().len(), "item"), (self.text().len(), "character")] {
            if size > limit {
                self.refuse(Cause::TooLarge, wording::size("at most", limit as u64, unit));
            }
        }
        self
    }

    /// No item of a list repeats another.
    pub fn unique(self) -> Self {
        let mut seen = Seen::default();
        for item in self.list().filter(|item| !seen.insert(Some(item.value))) {
            item.refuse(Cause::Duplicate, "repeats an earlier item");
        }
        self
    }

    /// No two items of a list have the same text under `key`, unless it is empty.
    #[inline]
    pub fn unique_by(self, key: &str) -> Self {
        if self.items().len() > 1 {
            let mut seen = Seen::default();
            for item in self.list() {
                let text = item.value[key].text();
                item.at(key).distinct(text.is_empty() || seen.insert(text), key);
            }
        }
        self
    }

    /// Refuses a repeat that the caller has looked for. `what` names the fields that repeat.
    #[inline]
    pub fn distinct(self, is_first: bool, what: &str) {
        if !is_first {
            self.refuse(Cause::Duplicate, format!("repeats the {what} of an earlier item"));
        }
    }

    /// Just one of the fields is set.
    #[inline]
    pub fn exactly_one(self, keys: &[&str]) -> Self {
        if self.is_set() && self.count(keys) == 0 {
            self.refuse(Cause::Required, format!("must have one of {}", keys.join(", ")));
        }
        self.at_most_one(keys)
    }

    /// No two of the fields are set.
    #[inline]
    pub fn at_most_one(self, keys: &[&str]) -> Self {
        if self.count(keys) > 1 {
            let present: Vec<_> =
                keys.iter().copied().filter(|key| self.count(&[key]) > 0).collect();
            self.refuse(Cause::Forbidden, format!("may have only one of {}", present.join(", ")));
        }
        self
    }

    /// The alternatives of a union are pointers, but for strings and lists.
    fn count(&self, keys: &[&str]) -> usize {
        let counts =
            |value: &Value| matches!(value, Value::Map(_) | Value::Int(_)) || !is_zero(value);
        self.entries().filter(|(key, value)| keys.contains(key) && counts(value)).count()
    }

    /// A name is among `names`. `what` completes "there is no …".
    #[inline]
    pub fn refers_to(self, names: &Seen<&str>, what: &str) -> Self {
        if let Some(name) = self.as_str().filter(|name| !names.contains(name)) {
            let meant = wording::nearest(name, names.first_few().filter(|it| DnsLabel.accepts(it)));
            let hint = meant.map(|meant| format!("; did you mean {meant:?}?")).unwrap_or_default();
            self.refuse(Cause::Invalid, format!("there is no {what} named {name:?}{hint}"));
        }
        self
    }

    /// A map holds label keys and values.
    #[inline]
    pub fn labels(self) -> Self {
        self.delegate(metadata::check_labels)
    }

    /// A map holds annotations.
    #[inline]
    pub fn annotations(self) -> Self {
        self.delegate(metadata::check_annotations)
    }

    /// A port's number or name.
    pub fn port(self) -> Self {
        self.within(super::PORTS).is(super::PORT_NAME)
    }

    /// A number that is not negative, or a percentage of at most `most`.
    pub fn count_or_percent(self, most: u64) -> Self {
        let holds = super::percent(self.text()).is_none_or(|percent| percent <= most);
        self.at_least(0).is(super::PERCENT).must(holds, format_args!("be at most {most}%"))
    }

    /// An address in a field that is older than the server's strict parsing.
    pub fn ip(self) -> Self {
        self.is(if self.parses_addresses_strictly() { super::STRICT_IP } else { super::IP })
    }

    /// An address range in such a field.
    pub fn cidr(self) -> Self {
        self.is(if self.parses_addresses_strictly() { super::STRICT_CIDR } else { super::CIDR })
    }

    /// An update may keep a loosely written address.
    pub fn parses_addresses_strictly(&self) -> bool {
        self.is_on(super::gates::STRICT_IP_CIDR_VALIDATION) && self.stored().is_none()
    }
}
