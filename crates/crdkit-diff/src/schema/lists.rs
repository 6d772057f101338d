//! How lists and maps merge. Server-side apply records ownership by it, so any change breaks.

use crdkit_admission::schema::ListType;

use super::{Pair, Probe, Walk};
use crate::Class::Breaking;

impl Walk<'_> {
    pub(super) fn compare_merging(&mut self, pair: Pair<'_>) {
        let [before, after] = [pair.old, pair.new].map(|node| match &node.schema.list_type {
            ListType::Atomic => "atomic".to_owned(),
            ListType::Set => "set".to_owned(),
            ListType::Map(keys) => {
                let mut keys = keys.clone();
                keys.sort();
                format!("map by {}", keys.join(" and "))
            }
        });
        if before != after {
            let reason = format!("the list type went from {before} to {after}");
            let finding = self.add(Breaking, "x-kubernetes-list-type", reason);
            if pair.new.schema.list_type != ListType::Atomic {
                finding.probe(Probe::Any);
            }
        }
        const MAP_TYPE: &str = "x-kubernetes-map-type";
        let [before, after] =
            [pair.old, pair.new].map(|node| node.source[MAP_TYPE].as_str().unwrap_or("granular"));
        if before != after {
            self.add(Breaking, MAP_TYPE, format!("the map type went from {before} to {after}"));
        }
    }
}
