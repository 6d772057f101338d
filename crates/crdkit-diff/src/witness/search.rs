//! A seeded random walk towards a witness, within a fixed amount of work.

use crdkit_admission::{Cause, Schema, Violation};
use crdkit_tree::{Value, pointer_steps, value};
use fastrand::Rng;
use foldhash::HashMap;

use super::hints::Hints;
use super::prepare;
use super::sampler::{Sampler, child, weight};
use super::target::Target;
use super::trial::{Case, Trial};
use crate::rule::Rule;
use crate::schema::Probe;

/// The work that one search may do, in nodes of the objects that it has judged.
const BUDGET: usize = 60_000;
/// The most tries to repair one object.
const REPAIRS: usize = 60;
/// The most changes to the value at the target before the walk starts over.
const WALK: usize = 12;

pub(super) struct Search<'a> {
    trial: Trial<'a>,
    target: &'a Target<'a>,
    root: &'a Schema,
    source: &'a Value,
    /// For the value at the target.
    sampler: Sampler,
    /// For the faults that were met, by their place and message.
    repairers: HashMap<Violation, Sampler>,
    rng: Rng,
    budget: usize,
}

impl<'a> Search<'a> {
    /// `source` is the old schema as it is written.
    pub fn new(trial: Trial<'a>, target: &'a Target<'a>, source: &'a Value) -> Self {
        let mut hints = Hints::default();
        if let Probe::Rule { entry, replaced } = target.probe {
            [entry]
                .into_iter()
                .chain(replaced)
                .for_each(|entry| hints.add_rule(entry["rule"].text()));
        }
        let [old, new] =
            [trial.old, trial.new].map(|side| target.steps.iter().try_fold(side.schema(), child));
        if let (Probe::Any, Some(new)) = (target.probe, new) {
            hints.add_keywords(new);
        }
        if let (Probe::Any | Probe::Rule { .. }, Some(old)) = (target.probe, old) {
            hints.add_node(old, source_at(source, &target.pointer));
        }
        Self {
            trial,
            target,
            root: trial.old.schema(),
            source,
            sampler: Sampler::new(hints),
            repairers: HashMap::default(),
            rng: Rng::with_seed(0),
            budget: BUDGET,
        }
    }

    pub fn run(mut self) -> Option<Case> {
        let node = self.target.steps.iter().try_fold(self.root, child);
        let starts: Vec<_> = (self.first_values(node).into_iter())
            .filter_map(|leaf| self.sampler.reaching(self.root, self.target.steps, leaf))
            .collect();
        let (on_create, on_update) = match self.target.probe {
            Probe::Rule { entry, .. } => {
                let rule = Rule::new(entry);
                (!rule.is_transition() || rule.optional_old_self, rule.is_transition())
            }
            _ => (true, false),
        };
        let node = node.filter(|_| matches!(self.target.probe, Probe::Rule { .. } | Probe::Any));
        // Fixed values get a few rounds, since each repair may take another turn.
        let rounds = if node.is_some() { usize::MAX } else { starts.len() * 4 };
        for (round, start) in starts.iter().cycle().take(rounds).enumerate() {
            self.spend(start)?;
            let node = node.filter(|_| on_update || round >= starts.len());
            let found = (on_create.then(|| self.try_creates(start.clone(), node)).flatten())
                .or_else(|| self.try_updates(start.clone(), node.filter(|_| on_update)?));
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// What to try at the target before anything random. `None` leaves the field out.
    fn first_values(&self, node: Option<&Schema>) -> Vec<Option<Value>> {
        let assorted =
            || [value!(1), value!("a"), value!({"unknown": 1}), value!([1]), value!(true)];
        let values = match (self.target.probe, node) {
            (Probe::Absent | Probe::Default, _) => return vec![None],
            (Probe::Null, _) => vec![Value::Null],
            (Probe::Values(values), _) => values
                .iter()
                .filter(|value| node.is_none_or(|node| node.accepts(value)))
                .cloned()
                .collect(),
            (_, None) => assorted().into(),
            (Probe::Count(count), Some(node)) => {
                let mut value = self.sampler.smallest(node);
                self.sampler.grow(node, &mut value, *count);
                vec![value]
            }
            (Probe::UnknownField, Some(node)) => {
                let fields = self.sampler.smallest(node).as_map().cloned().unwrap_or_default();
                let with = |value| {
                    fields.clone().into_iter().chain([("unknown".to_owned(), value)]).collect()
                };
                assorted().map(|value| Value::Map(with(value))).into()
            }
            (Probe::Any | Probe::Rule { .. }, Some(node)) => {
                let choices = self.sampler.choices(node);
                let twice =
                    node.items.iter().map(|item| vec![self.sampler.smallest(item); 2].into());
                [self.sampler.smallest(node)]
                    .into_iter()
                    .chain(twice)
                    .chain(choices.plain.iter().chain(&choices.hinted).cloned())
                    .collect()
            }
        };
        values.into_iter().map(Some).collect()
    }

    /// Walks from `object`, varying the value at the target if its schema is given.
    fn try_creates(&mut self, mut object: Value, node: Option<&Schema>) -> Option<Case> {
        let (trial, target) = (self.trial, self.target);
        let is_harmed = |object: &Value| trial.harm(&create(object), target).is_some();
        for _ in 0..WALK {
            self.spend(&object)?;
            if is_harmed(&object) {
                return self.settle(object, is_harmed).map(|object| create(&object));
            }
            if !self.unblock(&mut object) {
                self.vary_target(&mut object, node?);
            }
        }
        None
    }

    fn try_updates(&mut self, mut first: Value, node: &Schema) -> Option<Case> {
        let target = self.target;
        let is_held = |object: &Value| target.is_held_by(object);
        (0..self.rng.u8(..5)).for_each(|_| self.vary_target(&mut first, node));
        self.unblock(&mut first);
        let first = self.settle(first, is_held)?;
        (0..4).find_map(|_| {
            let mut second = first.clone();
            (0..self.rng.u8(1..3)).for_each(|_| self.vary_target(&mut second, node));
            let second = self.settle(second, is_held)?;
            let cases = [(&second, &first), (&first, &second)].map(|(object, previous)| Case {
                object: object.clone(),
                previous: Some(previous.clone()),
            });
            cases.into_iter().find(|case| self.trial.is_witness(case, target))
        })
    }

    fn vary_target(&mut self, object: &mut Value, node: &Schema) {
        let Some(value) = object.pointer_mut(&self.target.pointer) else { return };
        let before = value.clone();
        self.sampler.vary(node, value, &mut self.rng);
        // No rule runs on a value that is too large.
        if !node.accepts(value) && node.accepts(&before) {
            *value = before;
        }
    }

    /// A rule is not reached while another change refuses the object. Tries to meet one such change.
    fn unblock(&mut self, object: &mut Value) -> bool {
        if !matches!(self.target.probe, Probe::Rule { .. }) {
            return false;
        }
        let mut objections = self.trial.objections(&create(object));
        objections.retain(|objection| !matches!(objection.cause, Cause::Rule | Cause::Duplicate));
        let is_tried = !objections.is_empty() && self.rng.u8(..4) > 0;
        if let Some(objection) = self.rng.choice(&objections).filter(|_| is_tried) {
            self.repair(object, objection);
        }
        is_tried
    }

    /// Changes `object` until the old CRD accepts it, in steps of which `holds` stays true.
    fn settle(&mut self, mut object: Value, holds: impl Fn(&Value) -> bool) -> Option<Value> {
        // Any other fault hides those of the rules.
        let badness = |faults: &[Violation]| -> usize {
            faults.iter().map(|fault| if fault.cause == Cause::Rule { 1 } else { 10 }).sum()
        };
        self.spend(&object)?;
        let mut faults = self.trial.faults(&object);
        for _ in 0..REPAIRS {
            let Some(fault) = self.rng.choice(&faults) else { return Some(object) };
            let mut next = object.clone();
            self.repair(&mut next, fault);
            self.spend(&next)?;
            if next == object || !holds(&next) {
                continue;
            }
            let next_faults = self.trial.faults(&next);
            // Now and then a step may make things worse, as when two fields must change together.
            if badness(&next_faults) <= badness(&faults) + usize::from(self.rng.u8(..4) == 0) {
                (object, faults) = (next, next_faults);
            }
        }
        None
    }

    /// Makes one random change at the place of `fault`.
    fn repair(&mut self, object: &mut Value, fault: &Violation) -> Option<()> {
        let schema = pointer_steps(&fault.path).try_fold(self.root, |schema, step| {
            schema.items.as_deref().or_else(|| schema.field(&step))
        })?;
        let sampler = self.repairers.entry(fault.clone()).or_insert_with(|| {
            let mut hints = Hints::default();
            if fault.cause == Cause::Rule {
                hints.add_rule(prepare::rule_in(&fault.message));
            }
            hints.add_node(schema, source_at(self.source, &fault.path));
            Sampler::new(hints)
        });
        let (mut value, mut node) = (object, self.root);
        let mut is_created = false;
        // The place may be missing, or be there only by a default.
        for step in pointer_steps(&fault.path) {
            node = node.items.as_deref().or_else(|| node.field(&step))?;
            value = match value {
                Value::List(items) => items.get_mut(step.parse::<usize>().ok()?)?,
                Value::Map(fields) => {
                    is_created = !fields.contains_key(&step);
                    if is_created {
                        fields.insert(
                            &*step,
                            node.default.clone().unwrap_or_else(|| sampler.smallest(node)),
                        );
                    }
                    fields.get_mut(&step)?
                }
                _ => return None,
            };
        }
        if !is_created || node.default.is_some() {
            sampler.vary(node, value, &mut self.rng);
        }
        Some(())
    }

    /// Counts the judging of `object`. `None` once the budget is used up.
    fn spend(&mut self, object: &Value) -> Option<()> {
        (self.budget > 0)
            .then(|| self.budget = self.budget.saturating_sub(weight(object).min(BUDGET / 20)))
    }
}

/// The part of a written schema that describes the value at `pointer`.
fn source_at<'a>(root: &'a Value, pointer: &str) -> &'a Value {
    pointer_steps(pointer).fold(root, |node, step| {
        node.get("items").or(node["properties"].get(&step)).unwrap_or(&node["additionalProperties"])
    })
}

fn create(object: &Value) -> Case {
    Case { object: object.clone(), previous: None }
}
