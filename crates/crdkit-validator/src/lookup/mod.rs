//! From a document's `apiVersion` and `kind` to what judges it.

mod crds;

use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, PoisonError};

use crdkit_admission::metadata::Naming;
use crdkit_admission::{Definition, DefinitionError, Operation, Settings, Verdict, wording};
use crdkit_builtin::{Catalog, Kind};
use crdkit_formats::NameFormat;
use crdkit_locations::{Location, SchemaFile, SchemaStore};
use crdkit_tree::Value;
use foldhash::HashMap;

pub(crate) use crds::Crds;

use crate::result::split_api_version;
use crate::{Options, Problem, Reason, SetupError};

/// What judges the objects of one `apiVersion` and `kind`.
#[derive(Clone)]
pub(crate) enum KindSchema {
    Builtin(Arc<Kind>),
    Custom(Arc<Definition>, String),
    File(Arc<SchemaFile>, Naming),
}

/// Why nothing does.
pub(crate) type NoSchema = (Reason, Problem);

impl KindSchema {
    pub fn is_namespaced(&self) -> bool {
        match self {
            Self::Builtin(kind) => kind.naming().namespaced,
            Self::Custom(definition, _) => definition.is_namespaced(),
            Self::File(_, naming) => naming.namespaced,
        }
    }

    pub fn admit(&self, object: &mut Value, operation: Operation<'_>) -> Result<Verdict, NoSchema> {
        Ok(match self {
            Self::Builtin(kind) => kind.admit(object, operation),
            Self::Custom(definition, version) => {
                definition.resource(version).map_err(unusable)?.admit(object, operation)
            }
            Self::File(file, naming) => file.admit(object, operation.previous(), *naming),
        })
    }
}

/// All the places where a schema can be, but for the CRDs among a run's own inputs.
pub(crate) struct Lookup {
    crds: Crds,
    catalog: Catalog,
    loaded: Mutex<HashMap<(String, String), Arc<Kind>>>,
    locations: Vec<Location>,
    store: SchemaStore,
}

impl Lookup {
    pub fn new(options: &Options, settings: Settings, crds: Crds) -> Result<Self, SetupError> {
        let mut locations =
            Vec::from_iter(options.schema_locations.is_empty().then_some(Location::Builtin));
        for text in &options.schema_locations {
            locations.extend(Location::parse(text)?);
        }
        let (catalog, store) = (
            Catalog::new(options.kubernetes_version),
            SchemaStore::new(options.fetch.clone(), settings),
        );
        Ok(Self { crds, catalog, loaded: Mutex::default(), locations, store })
    }

    /// Tries the given CRDs, then those among the inputs, then each location. `input_crds` sets off a
    /// search, so it is not called for a kind that is given or built in.
    pub fn find<'a>(
        &self,
        api_version: &str,
        kind: &str,
        input_crds: impl Fn() -> &'a Crds,
    ) -> Result<KindSchema, NoSchema> {
        let (group, version) = split_api_version(api_version);
        let builtin = self.builtin(api_version, kind);
        let mut definition = self.crds.find(group, kind, version).map_err(unusable)?;
        if definition.is_none() && builtin.is_none() {
            definition = input_crds().find(group, kind, version).map_err(unusable)?;
        }
        if let Some(definition) = definition {
            return match definition.resource(version) {
                Ok(_) => Ok(KindSchema::Custom(definition, version.to_owned())),
                Err(error @ DefinitionError::NotServed { .. }) => {
                    Err((Reason::SchemaViolation, Problem::new("/apiVersion", error.to_string())))
                }
                Err(error) => Err(unusable(error)),
            };
        }
        for location in &self.locations {
            match (location, &builtin) {
                (Location::Builtin, Some(builtin)) => {
                    return Ok(KindSchema::Builtin(Arc::clone(builtin)));
                }
                (Location::Builtin, None) => {}
                (Location::Template(template), _) => {
                    if let Some(file) =
                        self.store.find(template, api_version, kind).map_err(unusable)?
                    {
                        let custom = Naming { format: NameFormat::DnsSubdomain, namespaced: true };
                        return Ok(KindSchema::File(
                            file,
                            builtin.map_or(custom, |builtin| builtin.naming()),
                        ));
                    }
                }
            }
        }
        let problem = match builtin {
            Some(_) => Problem::new(
                "",
                "no schema location has this kind; add `-s builtin` for the built-in kinds",
            ),
            None => self.explain_absence(api_version, kind, input_crds()),
        };
        Err((Reason::SchemaNotFound, problem))
    }

    fn builtin(&self, api_version: &str, kind: &str) -> Option<Arc<Kind>> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        Some(Arc::clone(match loaded.entry((api_version.to_owned(), kind.to_owned())) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(self.catalog.get(api_version, kind)?),
        }))
    }

    fn explain_absence(&self, api_version: &str, kind: &str, input_crds: &Crds) -> Problem {
        if let Some(explanation) = self.catalog.explain_absence(api_version, kind) {
            return Problem::new("/apiVersion", explanation);
        }
        let (group, _) = split_api_version(api_version);
        let builtin = self
            .catalog
            .kinds()
            .map(|(api_version, kind)| (split_api_version(api_version).0, kind));
        let known: Vec<_> = builtin.chain(self.crds.kinds()).chain(input_crds.kinds()).collect();
        let kinds_in_group = known.iter().filter(|(own, _)| *own == group).map(|(_, kind)| *kind);
        let groups_with_kind =
            known.iter().filter(|(_, own)| *own == kind).map(|(group, _)| *group);
        let absent = format!("no schema for {api_version} {kind}");
        if let Some(meant) = wording::nearest(kind, kinds_in_group).filter(|meant| *meant != kind) {
            Problem::new("/kind", format!("{absent}; did you mean {meant:?}?"))
        } else if let Some(meant) =
            wording::nearest(group, groups_with_kind).filter(|meant| *meant != group)
        {
            Problem::new("/apiVersion", format!("{absent}; did you mean the group {meant:?}?"))
        } else {
            let remedy = "pass its CRD with --crd or among the inputs, name a --schema-location, or use --skip-missing-schemas";
            Problem::new("/kind", format!("{absent}; {remedy}"))
        }
    }
}

fn unusable(error: impl ToString) -> NoSchema {
    (Reason::SchemaLoadError, Problem::new("", error.to_string()))
}
