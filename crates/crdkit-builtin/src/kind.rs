use crdkit_admission::decoding::GoType;
use crdkit_admission::metadata::{self, Naming};
use crdkit_admission::{Cause, Operation, Verdict, check_crd};
use crdkit_formats::KubernetesVersion;
use crdkit_tree::{Path, Value};

use crate::embedded::{self, Entry};
use crate::rules::Rules;
use crate::vocabulary::{At, Request};

/// One version of a built-in kind, as one Kubernetes release serves it.
#[derive(Debug)]
pub struct Kind {
    entry: Entry,
    version: KubernetesVersion,
    go_type: GoType,
    rules: Rules,
    warning: Option<String>,
}

impl Kind {
    pub(crate) fn new(entry: Entry, version: KubernetesVersion) -> Self {
        Self {
            version,
            go_type: embedded::go_type(entry.type_name, version),
            rules: Rules::of(&entry, version),
            warning: (!entry.is_stable()).then(|| {
                format!("{} is off by default in Kubernetes {version}", entry.api_version)
            }),
            entry,
        }
    }

    /// How objects of this kind are named.
    pub fn naming(&self) -> Naming {
        Naming { format: self.rules.name, namespaced: self.entry.namespaced }
    }

    /// Gives the server's verdict on a request with strict field validation, and leaves `object`
    /// decoded. Defaults are not filled in.
    ///
    /// The stored object of an update may be the server's own, or the manifest that made it. Of a
    /// status update, only the types are checked.
    pub fn admit(&self, object: &mut Value, operation: Operation<'_>) -> Verdict {
        if self.entry.kind == "CustomResourceDefinition" {
            return check_crd(object, operation, self.version);
        }
        let mut verdict = Verdict::default();
        verdict.warnings.extend(self.warning.clone());
        self.go_type.decode(object, &Path::Root, &mut verdict);
        if matches!(operation, Operation::UpdateStatus(_)) {
            if !self.has_status() {
                verdict.refuse(&Path::Root, Cause::Forbidden, "the kind has no status subresource");
            }
            return verdict;
        }
        // The rules would take a value of the wrong type for an absent one.
        let is_decoded = verdict.violations.iter().all(|it| it.cause == Cause::UnknownField);
        object.as_map_mut().and_then(|fields| fields.remove("status"));
        let stored = operation.previous().map(|stored| self.read_stored(stored));
        metadata::admit(object, stored.as_ref(), self.naming(), &mut verdict);
        if !is_decoded {
            return verdict;
        }
        let request =
            Request { version: self.version, stored: stored.as_ref(), verdict: verdict.into() };
        self.rules.check(At::root(object, &request));
        request.verdict.into_inner().deduplicated()
    }

    fn has_status(&self) -> bool {
        matches!(self.go_type.resolved(), GoType::Struct(fields) if fields.contains_key("status"))
    }

    fn read_stored(&self, stored: &Value) -> Value {
        let mut stored = stored.clone();
        self.go_type.decode(&mut stored, &Path::Root, &mut Verdict::default());
        stored
    }
}
