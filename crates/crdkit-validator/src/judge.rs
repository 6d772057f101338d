//! A document's way: parse, skip, identify, find the schema, admit.

use std::io;
use std::sync::Arc;

use crdkit_admission::{Cause, Operation};
use crdkit_reader::{Document, Fault, Parsed};
use crdkit_tree::Value;
use foldhash::HashMap;

use crate::input::Origin;
use crate::lookup::{KindSchema, NoSchema};
use crate::pool::Worker;
use crate::validator::Run;
use crate::{
    DocumentResult, Identity, Problem, Reason, Status, Subresource, foreign, identify, lists,
    mishaps, problems,
};

/// The server's limit on the body of a request.
const MAX_REQUEST_BYTES: usize = 3 << 20;

/// One thread's judge.
#[derive(Clone)]
pub(crate) struct Judge {
    run: Arc<Run>,
    /// By kind and then by `apiVersion`. Being this thread's own, it needs no lock.
    schemas: HashMap<String, HashMap<String, Result<KindSchema, NoSchema>>>,
}

/// A verdict that is reached before the object is admitted, with the one problem that explains it.
type EarlyEnd = (Status, Problem);

impl Worker for Judge {
    type Output = DocumentResult;

    fn work(
        &mut self,
        origin: &Origin,
        document: io::Result<Document>,
        mut emit: impl FnMut(DocumentResult),
    ) {
        match document {
            Ok(document) => self.judge_document(origin, &document).into_iter().for_each(emit),
            Err(error) => {
                let mut result = blank_result(origin, None, &Value::Null);
                end(
                    &mut result,
                    (
                        Status::Invalid(Reason::SourceLoadError),
                        Problem::new("", format!("cannot read it: {error}")),
                    ),
                );
                emit(result);
            }
        }
    }
}

impl Judge {
    pub fn new(run: Arc<Run>) -> Self {
        Self { run, schemas: HashMap::default() }
    }

    fn judge_document(&mut self, origin: &Origin, document: &Document) -> Vec<DocumentResult> {
        let Parsed { value, faults, warnings } = document.parse();
        let new_result = |object: &Value| blank_result(origin, Some(document), object);
        let (mut results, mut pointers) = (Vec::with_capacity(1), Vec::new());
        if lists::is_list(&value)
            && !self.skips(&value)
            && faults.iter().all(|fault| lists::item_of(&fault.path).is_some())
        {
            let mut faults_by_item: HashMap<String, Vec<Fault>> = HashMap::default();
            for fault in faults {
                let (item, path) = lists::item_of(&fault.path).unwrap_or_default();
                faults_by_item
                    .entry(item.to_owned())
                    .or_default()
                    .push(Fault { path: path.to_owned(), ..fault });
            }
            for (item, (pointer, object)) in lists::objects(value).into_iter().enumerate() {
                let result = DocumentResult { item: Some(item), ..new_result(&object) };
                let outermost = lists::item_of(&pointer).map_or("", |(item, _)| item);
                results.push(match faults_by_item.remove(outermost) {
                    Some(faults) => unreadable(result, faults, document),
                    None => self.judge_object(result, object, document),
                });
                pointers.push(pointer);
            }
            // What is left lies in a nested list that has no items.
            let left = faults_by_item
                .into_values()
                .min_by_key(|faults| faults.first().map(|fault| fault.position));
            results
                .extend(left.map(|faults| unreadable(new_result(&Value::Null), faults, document)));
        } else if !faults.is_empty() {
            results.push(unreadable(new_result(&value), faults, document));
        } else if let Some(reason) = foreign::why_foreign(origin, document, &value) {
            let mut result = new_result(&value);
            end(&mut result, (Status::Skipped(Reason::KindSkipped), Problem::new("", reason)));
            results.push(result);
        } else if !value.is_null() {
            results.push(self.judge_object(new_result(&value), value, document));
        }
        if let Some(first) = results.first_mut() {
            first.warnings.extend(warnings);
        }
        problems::place(document, &mut results, &pointers);
        results
    }

    fn judge_object(
        &mut self,
        mut result: DocumentResult,
        object: Value,
        document: &Document,
    ) -> DocumentResult {
        if let Err(early_end) = self.admit(&mut result, object, document) {
            end(&mut result, early_end);
        }
        if matches!(result.status, Status::Invalid(_)) && result.item.is_none() {
            result.warnings.extend(mishaps::find(document).map(str::to_owned));
        }
        result
    }

    fn skips(&self, object: &Value) -> bool {
        self.run.setup.options.skip_kinds.iter().any(|pattern| pattern.matches(object))
    }

    fn admit(
        &mut self,
        result: &mut DocumentResult,
        mut object: Value,
        document: &Document,
    ) -> Result<(), EarlyEnd> {
        if self.skips(&object) {
            return Err((
                Status::Skipped(Reason::KindSkipped),
                Problem::new("", "its kind is to be skipped"),
            ));
        }
        let setup = &self.run.setup;
        let no_schema = |(reason, problem): NoSchema| match reason {
            Reason::SchemaNotFound if setup.options.skip_missing_schemas => {
                (Status::Skipped(reason), problem)
            }
            _ => (Status::Invalid(reason), problem),
        };
        let refuse = |problem| (Status::Invalid(Reason::SchemaViolation), problem);

        let is_typed =
            |identity: &&Identity| !identity.api_version.is_empty() && !identity.kind.is_empty();
        let Some(identity) = result.identity.as_ref().filter(is_typed) else {
            let problem = identify::missing_type(&object);
            let skipped = setup.options.skip_missing_schemas;
            return Err(if skipped {
                no_schema((Reason::SchemaNotFound, problem))
            } else {
                refuse(problem)
            });
        };
        if identity.name.is_empty() {
            return Err(refuse(identify::missing_name(&object)));
        }
        if !self
            .schemas
            .get(&identity.kind)
            .is_some_and(|versions| versions.contains_key(&identity.api_version))
        {
            let found =
                setup.lookup.find(&identity.api_version, &identity.kind, || self.run.crds());
            self.schemas
                .entry(identity.kind.clone())
                .or_default()
                .insert(identity.api_version.clone(), found);
        }
        let schema = self.schemas[&identity.kind][&identity.api_version]
            .as_ref()
            .map_err(|why| no_schema(why.clone()))?;

        setup.options.skip_json_paths.iter().for_each(|pattern| pattern.remove_from(&mut object));
        if document.text().len() > MAX_REQUEST_BYTES / 4
            && least_json_bytes(&object) > MAX_REQUEST_BYTES
        {
            return Err(refuse(Problem::new(
                "",
                "is larger than the 3 MiB that the server takes in a request",
            )));
        }
        let stored = setup.previous.find(identity, schema.is_namespaced());
        let stored = stored.map_err(|why| {
            (Status::Invalid(Reason::SourceLoadError), Problem::new("/metadata/name", why))
        })?;
        let operation = match (
            stored.filter(|_| !object["metadata"]["name"].is_null()),
            setup.options.subresource,
        ) {
            (None, _) => Operation::Create,
            (Some(stored), None) => Operation::Update(stored),
            (Some(stored), Some(Subresource::Status)) => Operation::UpdateStatus(stored),
        };
        let verdict = schema.admit(&mut object, operation).map_err(no_schema)?;

        result.is_update = operation.previous().is_some();
        result.status = match &verdict.violations[..] {
            [] => Status::Valid,
            all if all.iter().all(|violation| violation.cause == Cause::Rule) => {
                Status::Invalid(Reason::CelViolation)
            }
            _ => Status::Invalid(Reason::SchemaViolation),
        };
        result.problems.extend(
            verdict
                .violations
                .into_iter()
                .map(|violation| Problem::new(violation.path, violation.message)),
        );
        result.warnings = verdict.warnings;
        Ok(())
    }
}

fn blank_result(origin: &Origin, document: Option<&Document>, object: &Value) -> DocumentResult {
    DocumentResult {
        source: Arc::clone(&origin.name),
        index: document.map_or(0, Document::index),
        item: None,
        line: document.map_or(0, Document::first_line),
        identity: Identity::of(object),
        status: Status::Valid,
        is_update: false,
        problems: Vec::new(),
        warnings: Vec::new(),
    }
}

fn end(result: &mut DocumentResult, (status, problem): EarlyEnd) {
    result.status = status;
    result.problems.push(problem);
}

fn unreadable(
    mut result: DocumentResult,
    faults: Vec<Fault>,
    document: &Document,
) -> DocumentResult {
    for fault in faults {
        let Fault { position, path, message } = mishaps::explain(document, fault);
        let problem = Problem { position: Some(position), ..Problem::new(path, message) };
        end(&mut result, (Status::Invalid(Reason::YamlParseError), problem));
    }
    result
}

/// The length of the value as JSON, if nothing needed escaping and each number had one digit.
fn least_json_bytes(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len() + 2,
        Value::List(items) => {
            items.iter().map(|item| least_json_bytes(item) + 1).sum::<usize>() + 1
        }
        Value::Map(fields) => {
            fields.iter().map(|(key, field)| key.len() + least_json_bytes(field) + 4).sum::<usize>()
                + 1
        }
        _ => 1,
    }
}
