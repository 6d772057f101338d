//! The keywords that constrain one value: enums, bounds, sizes, patterns, formats and branches.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crdkit_admission::schema::{Format, Keywords, Size, Type};
use crdkit_tree::{Value, value};

use super::{Pair, Probe, Walk, missing_from};
use crate::Class::{Breaking, Safe, Undecided};
use crate::language::{self, Search};
use crate::rule::VALIDATIONS;
use crate::witness::scalars::{self, keywords_of, range_of};

pub(super) const BRANCHES: [&str; 4] = ["allOf", "anyOf", "oneOf", "not"];
const WIDER_ENUM: &str = "typed clients may not decode a value that they do not know";

impl Walk<'_> {
    pub(super) fn compare_values(&mut self, pair: Pair<'_>) {
        let [old, new] = [pair.old, pair.new].map(|node| keywords_of(node.schema));
        self.compare_enum(pair, old, new);
        self.compare_pattern(pair, old, new);
        self.compare_format(pair, old, new);
        self.compare_size(pair, ["minLength", "maxLength"], old.length, new.length);
        self.compare_size(pair, ["minItems", "maxItems"], old.item_count, new.item_count);
        self.compare_size(
            pair,
            ["minProperties", "maxProperties"],
            old.property_count,
            new.property_count,
        );
        self.compare_bound(pair, ["minimum", "exclusiveMinimum"], -1.0, old.minimum, new.minimum);
        self.compare_bound(pair, ["maximum", "exclusiveMaximum"], 1.0, old.maximum, new.maximum);
        self.compare_multiple(pair, old.multiple_of, new.multiple_of);
        self.compare_branches(pair);
    }

    /// Notes a keyword that got stricter. `offenders` are values that only the old one may allow.
    pub(super) fn tightened(
        &mut self,
        pair: Pair<'_>,
        keyword: &'static str,
        reason: String,
        offenders: Vec<Value>,
    ) {
        match enum_offenders(pair) {
            Some(members) if members.is_empty() => {
                self.add(Safe, keyword, reason).note = Some("every value of the enum passes it");
            }
            members => {
                self.add(Breaking, keyword, reason)
                    .probe(Probe::Values(members.unwrap_or(offenders)));
            }
        }
    }

    fn compare_enum(&mut self, pair: Pair<'_>, old: &Keywords, new: &Keywords) {
        let listed = |values: &[&Value]| {
            values.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
        };
        match (&old.allowed[..], &new.allowed[..]) {
            ([], []) => {}
            (_, []) => self.add(Safe, "enum", "the enum is gone").note = Some(WIDER_ENUM),
            ([], _) => {
                self.add(Breaking, "enum", pair.describe("enum")).probe(Probe::Any);
            }
            (before, after) => {
                let (lost, gained) = (missing_from(after, before), missing_from(before, after));
                if !lost.is_empty() {
                    let probe = Probe::Values(
                        lost.iter().take(scalars::MOST_MEMBERS).copied().cloned().collect(),
                    );
                    self.add(Breaking, "enum", format!("the enum lost {}", listed(&lost)))
                        .probe(probe);
                }
                if !gained.is_empty() {
                    self.add(Safe, "enum", format!("the enum gained {}", listed(&gained))).note =
                        Some(WIDER_ENUM);
                }
            }
        }
    }

    /// A pattern that is new or changed is undecided until a witness shows it to be breaking.
    fn compare_pattern(&mut self, pair: Pair<'_>, old: &Keywords, new: &Keywords) {
        let [before, after] = [pair.old, pair.new].map(|node| node.source["pattern"].text());
        let pattern = match &new.pattern {
            _ if before == after => return,
            None => {
                self.add(Safe, "pattern", format!("the pattern `{before}` is gone"));
                return;
            }
            Some(pattern) => pattern,
        };
        let reason = match before {
            "" => format!("the pattern `{after}` is new"),
            _ => format!("the pattern went from `{before}` to `{after}`"),
        };
        let search =
            |length| language::shortest(old.pattern.as_ref().as_slice(), &[pattern], length);
        let length = range_of(old.length);
        let shortest = search(length.clone());
        let finding = self.add(Undecided, "pattern", reason);
        let is_matched =
            |member: &Value| member.as_str().is_some_and(|text| pattern.is_match(text));
        if shortest == Search::Impossible
            || !old.allowed.is_empty() && old.allowed.iter().all(is_matched)
        {
            finding.note = Some("it matches every string that was allowed");
            return;
        }
        // A rule or a format may rule out the shortest difference, which is often the empty string.
        let longer = [1, 3].map(|least| search(least.max(*length.start())..=*length.end()));
        let found = longer.into_iter().chain([shortest]).filter_map(Search::found).map(Value::from);
        let offenders = found.chain(scalars::plain(pair.old.schema));
        let is_offender =
            |value: &Value| value.as_str().is_some_and(|text| !pattern.is_match(text));
        finding.probe(Probe::Values(offenders.filter(is_offender).collect()));
    }

    fn compare_format(&mut self, pair: Pair<'_>, old: &Keywords, new: &Keywords) {
        if !pair.differs_in("format") {
            return;
        }
        let reason = pair.describe("format");
        let [before, after] = [old, new].map(|keywords| match keywords.format {
            Some(Format::String(format)) => format.name(),
            Some(Format::Int32) => "int32",
            Some(Format::Float) => "float",
            None => "",
        });
        let is_typed_in_cel = |name| matches!(name, "byte" | "date" | "date-time" | "duration");
        let has_rules = || {
            self.ancestors
                .iter()
                .chain([&pair.new])
                .any(|node| !node.source[VALIDATIONS].items().is_empty())
        };
        match (before, after) {
            // Rules see a time, a duration or bytes in place of the string.
            (_, "" | "password") if is_typed_in_cel(before) && has_rules() => {
                self.add(Undecided, "format", reason).note = Some("rules now see a plain string");
            }
            ("", "") => {
                self.add(Safe, "format", reason).note = Some("the server does not check it")
            }
            (_, "" | "password")
            | ("uuid3" | "uuid4" | "uuid5", "uuid")
            | ("isbn10" | "isbn13", "isbn")
            | ("k8s-short-name", "k8s-long-name") => {
                self.add(Safe, "format", reason);
            }
            (_, "int32") if fits_32_bits(old) => {
                self.add(Safe, "format", reason).note = Some("every value in the range passes it");
            }
            _ => {
                let extremes = [value!(1_i64 << 31), value!(-(1_i64 << 31) - 1), value!(1e39)];
                let mut offenders = scalars::plain(pair.old.schema);
                match new.format {
                    Some(Format::String(format)) => {
                        offenders.retain(|value| !format.accepts(value.text()))
                    }
                    _ => offenders = extremes.into(),
                }
                self.tightened(pair, "format", reason, offenders);
            }
        }
    }

    fn compare_size(&mut self, pair: Pair<'_>, keywords: [&'static str; 2], old: Size, new: Size) {
        let (before, after) = (range_of(old), range_of(new));
        let too_small =
            after.start().checked_sub(1).map(|most| *before.start()..=most.min(*before.end()));
        let too_large =
            after.end().checked_add(1).map(|least| least.max(*before.start())..=*before.end());
        for (keyword, cut_off) in keywords.into_iter().zip([too_small, too_large]) {
            if !pair.differs_in(keyword) {
                continue;
            }
            let reason = pair.describe(keyword);
            match cut_off.filter(|sizes| !sizes.is_empty()) {
                None => {
                    self.add(Safe, keyword, reason);
                }
                Some(lengths) if keyword.ends_with("Length") => {
                    self.lengths_cut_off(pair, keyword, lengths)
                }
                Some(counts) => {
                    self.add(Breaking, keyword, reason).probe(Probe::Count(*counts.start()));
                }
            }
        }
    }

    fn lengths_cut_off(
        &mut self,
        pair: Pair<'_>,
        keyword: &'static str,
        lengths: RangeInclusive<usize>,
    ) {
        let pattern = keywords_of(pair.old.schema).pattern.as_ref();
        let reason = pair.describe(keyword);
        let found = match language::shortest(pattern.as_slice(), &[], lengths.clone()) {
            Search::Impossible => {
                self.add(Safe, keyword, reason).note = Some("the pattern allowed no other length");
                return;
            }
            search => search.found(),
        };
        let padded = scalars::of_length(pair.old.schema, *lengths.start());
        let others = scalars::plain(pair.old.schema).into_iter().chain(padded);
        let offenders = others.filter(|value| lengths.contains(&value.text().chars().count()));
        self.tightened(
            pair,
            keyword,
            reason,
            found.map(Value::from).into_iter().chain(offenders).collect(),
        );
    }

    fn compare_branches(&mut self, pair: Pair<'_>) {
        static INT_OR_STRING: LazyLock<Value> =
            LazyLock::new(|| value!([{"type": "integer"}, {"type": "string"}]));
        for keyword in BRANCHES.into_iter().filter(|keyword| pair.differs_in(keyword)) {
            let (before, after) = (&pair.old.source[keyword], &pair.new.source[keyword]);
            let (class, what) = match keyword {
                _ if after.is_null() => (Safe, "is gone"),
                "allOf" if missing_from(before.items(), after.items()).is_empty() => {
                    (Safe, "asks no more than it did")
                }
                "anyOf"
                    if !before.items().is_empty()
                        && missing_from(after.items(), before.items()).is_empty() =>
                {
                    (Safe, "keeps all of its alternatives")
                }
                "anyOf"
                    if *after == *INT_OR_STRING
                        && pair.old.schema.ty == Some(Type::IntOrString) =>
                {
                    (Safe, "restates the type")
                }
                _ if before.is_null() => (Undecided, "is new"),
                _ => (Undecided, "changed"),
            };
            let finding = self.add(class, keyword, format!("{keyword} {what}"));
            finding.probe = (class != Safe).then_some(Probe::Any);
        }
    }
}

/// Where an enum lists all old values: those of them that the new enum keeps and other keywords refuse.
fn enum_offenders(pair: Pair<'_>) -> Option<Vec<Value>> {
    let [before, after] = [pair.old, pair.new].map(|node| node.source["enum"].items());
    let dropped = if after.is_empty() { Vec::new() } else { missing_from(after, before) };
    let refused = before
        .iter()
        .filter(|member| pair.old.schema.accepts(member) && !pair.new.schema.accepts(member));
    // An enum of other types admits more than its members: 1.5 passes for 1.
    let is_closed = (1..=scalars::MOST_MEMBERS).contains(&before.len())
        && matches!(pair.old.schema.ty, Some(Type::String | Type::Integer));
    is_closed.then(|| refused.filter(|member| !dropped.contains(member)).cloned().collect())
}

fn fits_32_bits(keywords: &Keywords) -> bool {
    keywords.minimum.is_some_and(|bound| bound.limit >= i32::MIN.into())
        && keywords.maximum.is_some_and(|bound| bound.limit <= i32::MAX.into())
}
