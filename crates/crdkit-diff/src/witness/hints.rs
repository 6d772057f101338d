//! What a rule or a branch mentions, which is what a value must be made of to sway it.

use crdkit_admission::Schema;
use crdkit_formats::Pattern;
use crdkit_tree::Value;
use foldhash::HashSet;

use super::scalars::{self, keywords_of};
use crate::rule::{VALIDATIONS, field_name, string_literal, tokens};

#[derive(Default)]
pub(super) struct Hints {
    pub names: HashSet<String>,
    pub strings: Vec<String>,
    pub numbers: Vec<f64>,
    /// Each with whether a string seems to be meant to match it.
    pub patterns: Vec<(Pattern, bool)>,
}

impl Hints {
    pub fn add_rule(&mut self, rule: &str) {
        let tokens = tokens(rule);
        for (position, token) in tokens.iter().enumerate() {
            match (string_literal(token), &tokens[..position]) {
                (Some(text), before) => self.add_literal(text, before),
                (None, before) if token.starts_with(|first: char| first.is_ascii_digit()) => {
                    let sign = if before.last() == Some(&"-") { -1.0 } else { 1.0 };
                    self.numbers.extend(token.parse().map(|number: f64| number * sign));
                }
                (None, [.., "." | "?"]) => {
                    self.names.insert(field_name(token));
                }
                (None, _) => {}
            }
        }
    }

    fn add_literal(&mut self, text: String, before: &[&str]) {
        let quoted = regex_syntax::escape(&text);
        let source = match before {
            [.., "matches" | "find" | "findAll", "("] => text,
            _ => {
                self.strings.push(text);
                match before {
                    [.., "startsWith", "("] => format!("^{quoted}"),
                    [.., "endsWith", "("] => format!("{quoted}$"),
                    [.., "contains", "("] => quoted,
                    _ => return,
                }
            }
        };
        let is_wanted = !matches!(before, [.., "!", _, ".", _, "("]);
        self.patterns.extend(Pattern::new(&source).map(|pattern| (pattern, is_wanted)));
    }

    /// Adds what else a node asks of its value. All rules of a scalar bear on that one value, while
    /// those of an object would only spread the search over more fields.
    pub fn add_node(&mut self, schema: &Schema, source: &Value) {
        self.add_keywords(schema);
        schema.items.iter().for_each(|item| self.add_keywords(item));
        if schema.children().next().is_none() {
            for entry in source[VALIDATIONS].items() {
                self.add_rule(entry["rule"].text());
            }
        }
    }

    /// Adds the keywords of `schema`, and all that is in its branches.
    pub fn add_keywords(&mut self, schema: &Schema) {
        let keywords = keywords_of(schema);
        let members = keywords.allowed.iter().take(scalars::MOST_MEMBERS);
        self.strings.extend(members.clone().filter_map(Value::as_str).map(str::to_owned));
        self.strings.extend(scalars::of_format(schema).map(str::to_owned));
        self.numbers.extend(members.filter_map(Value::as_f64));
        self.numbers
            .extend([keywords.minimum, keywords.maximum].iter().flatten().map(|bound| bound.limit));
        let sizes = [keywords.length, keywords.item_count, keywords.property_count];
        self.numbers.extend(
            sizes.iter().flat_map(|size| [size.min, size.max]).flatten().map(|size| size as f64),
        );
        self.patterns.extend(keywords.pattern.clone().map(|pattern| (pattern, true)));
        let lists = [&keywords.all_of, &keywords.any_of, &keywords.one_of];
        lists.into_iter().flatten().chain(&keywords.not).for_each(|branch| self.add_branch(branch));
    }

    fn add_branch(&mut self, branch: &Schema) {
        self.add_keywords(branch);
        self.names.extend(branch.required.iter().chain(branch.properties.keys()).cloned());
        branch.children().for_each(|child| self.add_branch(child));
    }
}
