//! Looks for a request that the old CRD accepts and the new one harms.
//!
//! The search starts from the smallest object that reaches the changed place. It varies the value
//! there until the change bites, and then repairs whatever the old CRD holds against the object
//! without losing the bite. Values come from the schema's keywords and from the literals in its
//! rules, and the verdicts from `crdkit-admission`. What is found is shrunk, and then judged once
//! more by the CRDs as they are written.

pub(crate) mod scalars;

mod hints;
mod prepare;
mod sampler;
mod search;
mod shrink;
mod target;
mod trial;

use crdkit_admission::Definition;

use self::search::Search;
use self::target::Target;
use self::trial::Trial;
use crate::Witness;
use crate::crd::Version;
use crate::schema::Finding;

/// Finds the witnesses for the changes to one version.
pub(crate) struct Finder<'a> {
    old: Version<'a>,
    /// The old and the new version, as they are written and as they are prepared for the search.
    written: [Definition; 2],
    prepared: [Definition; 2],
}

impl<'a> Finder<'a> {
    pub fn new(old: Version<'a>, new: Version<'a>) -> Option<Self> {
        let prepared = |version: Version<'_>| version.definition(&prepare::schema(version));
        Some(Self {
            old,
            written: [old.definition(old.schema())?, new.definition(new.schema())?],
            prepared: [prepared(old)?, prepared(new)?],
        })
    }

    pub fn find(&self, finding: &Finding) -> Option<Witness> {
        let target = Target::new(&finding.steps, finding.probe.as_ref()?);
        let trial = Trial::new(&self.prepared, self.old)?;
        let case = Search::new(trial, &target, self.old.schema()).run()?;
        let case = shrink::shrink(case, |case| trial.is_witness(case, &target));
        Trial::new(&self.written, self.old)?.confirm(&case, &target)
    }
}
