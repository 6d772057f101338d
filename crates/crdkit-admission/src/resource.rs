use crdkit_formats::NameFormat;
use crdkit_tree::{Path, Value};

use crate::metadata::{self, Naming};
use crate::rules::Rules;
use crate::scale::Scale;
use crate::{Cause, Schema, Verdict, defaulting, embedded, keywords, list_types, pruning};

/// The request that an object is sent with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation<'a> {
    /// There is no such object yet.
    Create,
    /// The object replaces this stored one.
    Update(&'a Value),
    /// The object goes to the status subresource of this stored one.
    UpdateStatus(&'a Value),
}

impl<'a> Operation<'a> {
    /// The stored object, on an update.
    pub fn previous(self) -> Option<&'a Value> {
        match self {
            Self::Create => None,
            Self::Update(previous) | Self::UpdateStatus(previous) => Some(previous),
        }
    }
}

/// One served version of a custom kind.
#[derive(Debug)]
pub struct Resource {
    pub(crate) schema: Schema,
    pub(crate) rules: Rules,
    pub(crate) api_version: String,
    pub(crate) namespaced: bool,
    pub(crate) has_status_subresource: bool,
    pub(crate) converts_by_webhook: bool,
    pub(crate) scale: Option<Scale>,
    pub(crate) deprecation_warning: Option<String>,
}

impl Resource {
    /// The version's schema.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// Gives the server's verdict on a request with strict field validation, and turns `object` into
    /// what would be stored, short of the `uid`, times and field managers that only a server can add.
    pub fn admit(&self, object: &mut Value, mut operation: Operation<'_>) -> Verdict {
        let mut verdict = Verdict::default();
        verdict.warnings.extend(self.deprecation_warning.clone());
        if self.converts_by_webhook
            && operation.previous().is_some_and(|old| old["apiVersion"].text() != self.api_version)
        {
            verdict.warnings.push(
                "judged as a create: only a webhook can convert the stored object to this version"
                    .into(),
            );
            operation = Operation::Create;
        }
        let is_status_update = matches!(operation, Operation::UpdateStatus(_));
        if is_status_update && !self.has_status_subresource {
            verdict.refuse(&Path::Root, Cause::Forbidden, "the kind has no status subresource");
            return verdict;
        }

        self.decode(object, &mut verdict);
        let stored = operation.previous().map(|previous| self.read_stored(previous));
        let stored = stored.as_ref();
        self.keep_what_the_request_cannot_set(object, stored, is_status_update);
        let naming = Naming { format: NameFormat::DnsSubdomain, namespaced: self.namespaced };
        metadata::admit(object, stored, naming, &mut verdict);
        if is_status_update {
            self.check_status(object, stored, &mut verdict);
        } else {
            keywords::check(&self.schema, object, stored, &Path::Root, &mut verdict);
            embedded::check(&self.schema, object, &Path::Root, &mut verdict);
            self.scale.iter().for_each(|scale| scale.check_spec(object, &mut verdict));
        }
        self.scale.iter().for_each(|scale| scale.check_status(object, &mut verdict));
        list_types::check(&self.schema, object, stored, &mut verdict);
        if !verdict.violations.iter().any(|violation| violation.cause.blocks_rules()) {
            self.rules.check(&self.schema, object, stored, &mut verdict);
        }
        verdict.deduplicated()
    }

    /// A stored object as the server reads it back through this version: pruned and defaulted, but
    /// not checked.
    pub fn read_stored(&self, stored: &Value) -> Value {
        let mut object = stored.clone();
        self.decode(&mut object, &mut Verdict::default());
        if let Value::Map(fields) = &mut object {
            fields.insert("apiVersion", self.api_version.as_str());
        }
        object
    }

    fn decode(&self, object: &mut Value, verdict: &mut Verdict) {
        metadata::decode(object, verdict);
        pruning::prune_resource(&self.schema, object, verdict);
        defaulting::apply(&self.schema, object);
    }

    /// A status update changes only `status`. Any other request leaves it alone, where it is a
    /// subresource, and counts a new generation unless it changes only `metadata`.
    fn keep_what_the_request_cannot_set(
        &self,
        object: &mut Value,
        stored: Option<&Value>,
        is_status_update: bool,
    ) {
        let Value::Map(fields) = object else { return };
        let stored_fields = stored.and_then(Value::as_map);
        if self.has_status_subresource {
            let sent = fields.remove("status");
            let status = match stored_fields {
                Some(stored) if is_status_update => {
                    fields.clone_from(stored);
                    fields.remove("status");
                    sent
                }
                stored => stored.and_then(|stored| stored.get("status").cloned()),
            };
            if let Some(status) = status {
                fields.insert("status", status);
            }
        }
        let is_content = |(name, _): &(&str, &Value)| *name != "metadata";
        let generation = stored.map_or(1, |stored| {
            let changed = !is_status_update
                && !fields.iter().filter(is_content).eq(stored.entries().filter(is_content));
            stored["metadata"]["generation"].as_i64().unwrap_or(1).saturating_add(changed.into())
        });
        if let Some(Value::Map(metadata)) = fields.get_mut("metadata") {
            metadata.insert("generation", generation);
        }
    }

    fn check_status(&self, object: &Value, stored: Option<&Value>, verdict: &mut Verdict) {
        if let (Some(schema), Some(status)) =
            (self.schema.properties.get("status"), object.get("status"))
        {
            keywords::check(
                schema,
                status,
                stored.and_then(|stored| stored.get("status")),
                &Path::Root.key("status"),
                verdict,
            );
        }
    }
}
