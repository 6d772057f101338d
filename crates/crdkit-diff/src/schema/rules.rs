//! CEL rules. One that is new or changed is undecided until a witness shows it to be breaking.

use crdkit_tree::Value;
use foldhash::{HashMap, HashSet};

use super::{Pair, Probe, Walk};
use crate::Class::{Safe, Undecided};
use crate::rule::{Rule, VALIDATIONS};

impl Walk<'_> {
    pub(super) fn compare_rules(&mut self, pair: Pair<'_>) {
        let [before, after] = [pair.old, pair.new].map(|node| node.source[VALIDATIONS].items());
        if before == after {
            return;
        }
        let (gone, added) = (only_in(before, after), only_in(after, before));
        if gone.is_empty() && added.is_empty() {
            self.add(Safe, VALIDATIONS, "the messages, order or layout of the rules changed");
        }
        // A rule that keeps its message, or the only one to go, is taken to have been rewritten.
        let is_one_for_one = (gone.len(), added.len()) == (1, 1);
        let key = |entry: &Value| {
            if is_one_for_one {
                Some(String::new())
            } else {
                entry["message"].as_str().map(Into::into)
            }
        };
        let mut by_message: HashMap<_, _> = gone
            .iter()
            .enumerate()
            .filter_map(|(position, entry)| Some((key(entry)?, position)))
            .collect();
        let mut unpaired: Vec<_> = gone.iter().copied().map(Some).collect();
        for entry in added {
            let position = key(entry).and_then(|key| by_message.remove(&key));
            let replaced = position.and_then(|position| unpaired[position].take());
            let reason = match replaced {
                Some(old) => format!("the rule went from {} to {}", quote(old), quote(entry)),
                None => format!("the rule {} is new", quote(entry)),
            };
            let probe = Probe::Rule { entry: entry.clone(), replaced: replaced.cloned() };
            self.add(Undecided, VALIDATIONS, reason).probe(probe);
        }
        for entry in unpaired.into_iter().flatten() {
            self.add(Safe, VALIDATIONS, format!("the rule {} is gone", quote(entry)));
        }
    }
}

fn only_in<'a>(entries: &'a [Value], others: &'a [Value]) -> Vec<&'a Value> {
    let mut seen: HashSet<_> = others.iter().map(Rule::new).collect();
    entries.iter().filter(|entry| seen.insert(Rule::new(entry))).collect()
}

fn quote(entry: &Value) -> String {
    let lines: Vec<_> = entry["rule"].text().trim().lines().map(str::trim).collect();
    let option = if Rule::new(entry).optional_old_self { " (with optionalOldSelf)" } else { "" };
    format!("`{}`{option}", lines.join(" "))
}
