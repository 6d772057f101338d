//! The changes to a CRD outside its schemas: names, versions, subresources and conversion.

use crdkit_tree::Value;
use foldhash::{HashMap, HashSet};

use crate::Class::{Breaking, Safe, Undecided};
use crate::crd::{Crd, Version};
use crate::schema::{self, Finding, missing_from};
use crate::witness::Finder;
use crate::{Change, Class};

const STATUS_NOTE: &str = "clients must write status through it; a plain update no longer does";
const SCALE_NOTE: &str = "the server then requires replicas from 0 to 2147483647 at its paths";

/// Collects the changes to one CRD.
pub(crate) struct Changes<'a> {
    crd: &'a str,
    found: Vec<Change>,
}

impl<'a> Changes<'a> {
    pub fn new(crd: &'a str) -> Self {
        Self { crd, found: Vec::new() }
    }

    pub fn finish(mut self) -> Vec<Change> {
        self.found.sort_by_key(|change| change.class);
        self.found
    }

    pub fn add(&mut self, class: Class, path: &str, reason: impl Into<String>) -> &mut Change {
        self.found.push_mut(Change {
            crd: self.crd.to_owned(),
            class,
            version: None,
            field: None,
            path: path.to_owned(),
            reason: reason.into(),
            note: None,
            witness: None,
        })
    }

    fn add_in(
        &mut self,
        version: Version<'_>,
        class: Class,
        path: &str,
        reason: impl Into<String>,
    ) -> &mut Change {
        let change = self.add(class, &(version.path() + path), reason);
        change.version = Some(version.name().to_owned());
        change
    }

    pub fn compare(&mut self, old: &Crd, new: &Crd) {
        self.add_refusals(Some(old), new);
        self.compare_names(old, new);
        self.compare_conversion(old, new);
        let mut replacements: HashMap<_, _> =
            new.versions().map(|version| (version.name(), version)).collect();
        for old in old.versions() {
            match replacements.remove(old.name()) {
                Some(new) => self.compare_version(old, new),
                None => {
                    let (class, reason) = match (old.is("served"), old.is_stored()) {
                        (_, true) => {
                            (Breaking, "the version is gone, and objects are stored in it")
                        }
                        (true, _) => (Breaking, "the version is gone, and was served"),
                        _ => (Safe, "the version is gone, and was neither served nor stored"),
                    };
                    self.add_in(old, class, "", reason);
                }
            }
        }
        for added in new.versions().filter(|version| replacements.contains_key(version.name())) {
            self.add_in(added, Safe, "", "the version is new");
        }
        if let Some((old, new)) = old.storage_version().zip(new.storage_version()) {
            self.compare_storage(old, new);
        }
    }

    /// A CRD that the server refuses can replace nothing.
    pub fn add_refusals(&mut self, old: Option<&Crd>, new: &Crd) {
        let known: HashSet<_> = old.iter().flat_map(|old| &old.refusals).collect();
        for refusal in new.refusals.iter().filter(|refusal| !known.contains(refusal)) {
            self.add(Breaking, &refusal.path, format!("the server refuses the new CRD: {refusal}"));
        }
    }

    fn compare_names(&mut self, old: &Crd, new: &Crd) {
        let fixed =
            ["group", "scope", "names/kind", "names/listKind", "names/plural", "names/singular"];
        for field in fixed {
            let path = format!("/spec/{field}");
            let [before, after] =
                [old, new].map(|crd| crd.source.pointer(&path).unwrap_or(&Value::Null));
            if before != after {
                let name = field.trim_start_matches("names/");
                self.add(Breaking, &path, format!("{name} went from {before} to {after}"));
            }
        }
        for list in ["categories", "shortNames"] {
            let [before, after] = [old, new].map(|crd| crd.spec()["names"][list].items());
            let path = format!("/spec/names/{list}");
            for name in missing_from(after, before) {
                self.add(Breaking, &path, format!("{list} lost {name}"));
            }
            for name in missing_from(before, after) {
                self.add(Safe, &path, format!("{list} gained {name}"));
            }
        }
        let preserves = |crd: &Crd| crd.spec()["preserveUnknownFields"] == Value::Bool(true);
        if preserves(old) && !preserves(new) {
            self.add(Breaking, "/spec/preserveUnknownFields", "unknown fields are now dropped");
        }
    }

    fn compare_conversion(&mut self, old: &Crd, new: &Crd) {
        // The CA bundle is the cluster's own, and is often injected there.
        let converter = |crd: &Crd| {
            let client = &crd.spec()["conversion"]["webhook"]["clientConfig"];
            crd.converts_by_webhook().then(|| [client["url"].clone(), client["service"].clone()])
        };
        let reason = match (converter(old), converter(new)) {
            (None, Some(_)) => "a webhook now converts between versions",
            (Some(_), None) => "no webhook converts between versions any more",
            (before, after) if before != after => "the conversion webhook has moved",
            _ => return,
        };
        // Where there was one version, no conversion took place that could now go otherwise.
        let class = if old.versions().count() > 1 { Undecided } else { Safe };
        self.add(class, "/spec/conversion", reason);
    }

    fn compare_storage(&mut self, old: Version<'_>, new: Version<'_>) {
        if old.name() == new.name() {
            return;
        }
        let findings = schema::compare(old, new);
        let worst = findings
            .iter()
            .filter(|finding| finding.shapes_storage())
            .min_by_key(|finding| !finding.loses_data);
        let (class, note) = match worst {
            _ if new.crd.converts_by_webhook() => {
                (Undecided, Some("whether all data survives depends on the webhook".to_owned()))
            }
            None => (Safe, None),
            Some(finding) => {
                let class = if finding.loses_data { Breaking } else { Undecided };
                let (field, reason) = (finding.field(), &finding.reason);
                (class, Some(format!("no webhook converts to it, and at {field} {reason}")))
            }
        };
        let reason = format!("objects are now stored in this version, not in {}", old.name());
        self.add_in(new, class, "/storage", reason).note = note;
    }

    fn compare_version(&mut self, old: Version<'_>, new: Version<'_>) {
        let flags = [
            ("served", "the version is now served", Breaking, "the version is no longer served"),
            (
                "deprecated",
                "the version is now deprecated",
                Safe,
                "the version is no longer deprecated",
            ),
        ];
        for (flag, on, class_when_off, off) in flags {
            if old.is(flag) != new.is(flag) {
                let (class, reason) = if new.is(flag) { (Safe, on) } else { (class_when_off, off) };
                self.add_in(new, class, &format!("/{flag}"), reason);
            }
        }
        if !old.is("served") && !old.is_stored() {
            return;
        }
        self.compare_subresources(old, new);
        let columns = "additionalPrinterColumns";
        if old.source[columns].items() != new.source[columns].items() {
            self.add_in(new, Safe, &format!("/{columns}"), "the printer columns changed");
        }
        let [before, after] = [old, new].map(|version| version.source["selectableFields"].items());
        for field in missing_from(after, before) {
            let reason = format!("{} is no longer selectable", field["jsonPath"].text());
            self.add_in(new, Breaking, "/selectableFields", reason);
        }
        for field in missing_from(before, after) {
            let reason = format!("{} is now selectable", field["jsonPath"].text());
            self.add_in(new, Safe, "/selectableFields", reason);
        }
        self.compare_schemas(old, new);
    }

    fn compare_subresources(&mut self, old: Version<'_>, new: Version<'_>) {
        for (name, note) in [("status", STATUS_NOTE), ("scale", SCALE_NOTE)] {
            let [before, after] = [old, new].map(|version| &version.source["subresources"][name]);
            let (class, what, note) = match (before, after) {
                _ if before == after => continue,
                (Value::Null, _) => (Safe, "is new", Some(note.to_owned())),
                (_, Value::Null) => (Breaking, "is gone", None),
                _ if before.entries().all(|(field, path)| after[field] == *path) => {
                    (Safe, "gained a label selector", None)
                }
                _ => (Breaking, "reads other fields", None),
            };
            let path = format!("/subresources/{name}");
            self.add_in(new, class, &path, format!("the {name} subresource {what}")).note = note;
        }
    }

    fn compare_schemas(&mut self, old: Version<'_>, new: Version<'_>) {
        let findings = schema::compare(old, new);
        let is_searched = old.is("served")
            && new.is("served")
            && findings.iter().any(|finding| finding.probe.is_some());
        let finder = is_searched.then(|| Finder::new(old, new)).flatten();
        for finding in findings {
            let witness = finder.as_ref().and_then(|finder| finder.find(&finding));
            let (field, path) = (finding.field(), finding.path());
            let Finding { class, reason, note, .. } = finding;
            let class = if witness.is_some() { Breaking } else { class };
            let change = self.add_in(new, class, &format!("/schema/openAPIV3Schema{path}"), reason);
            (change.field, change.note, change.witness) =
                (Some(field), note.map(Into::into), witness);
        }
    }
}
