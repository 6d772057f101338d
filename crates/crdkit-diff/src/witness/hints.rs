//! What a rule or a branch mentions, which is what a value must be made of to sway it.

use crdkit_admission::Schema;
use crdkit_formats::Pattern;
use foldhash::HashSet;

use super::scalars::keywords_of;
use crate::rule::{field_name, string_literal, tokens};

#[derive(Default)]
pub(super) struct Hints {
    pub names: HashSet<String>,
    pub strings: Vec<String>,
    pub numbers: Vec<f64>,
    pub patterns: Vec<Pattern>,
}

impl Hints {
    pub fn add_rule(&mut self, rule: &str) {
        let tokens = tokens(rule);
        for (position, token) in tokens.iter().enumerate() {
            match (string_literal(token), &tokens[..position]) {
                (Some(source), [.., "matches" | "find" | "findAll", "("]) => {
                    self.patterns.extend(Pattern::new(&source));
                }
                (Some(text), _) => self.strings.push(text),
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

    /// Adds the keywords of `schema`, and all that is in its branches.
    pub fn add_keywords(&mut self, schema: &Schema) {
        let keywords = keywords_of(schema);
        self.strings
            .extend(keywords.allowed.iter().filter_map(|value| Some(value.as_str()?.to_owned())));
        self.numbers.extend(keywords.allowed.iter().filter_map(|value| value.as_f64()));
        self.numbers
            .extend([keywords.minimum, keywords.maximum].iter().flatten().map(|bound| bound.limit));
        let sizes = [keywords.length, keywords.item_count, keywords.property_count];
        self.numbers.extend(
            sizes.iter().flat_map(|size| [size.min, size.max]).flatten().map(|size| size as f64),
        );
        self.patterns.extend(keywords.pattern.clone());
        let lists = [&keywords.all_of, &keywords.any_of, &keywords.one_of];
        lists.into_iter().flatten().chain(&keywords.not).for_each(|branch| self.add_branch(branch));
    }

    fn add_branch(&mut self, branch: &Schema) {
        self.add_keywords(branch);
        self.names.extend(branch.required.iter().chain(branch.properties.keys()).cloned());
        branch.children().for_each(|child| self.add_branch(child));
    }
}
