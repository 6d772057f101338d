//! The config file, in flux-schema's format. It fills in the flags that the command line leaves out.

use std::env;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, anyhow};
use clap::ValueEnum;
use crdkit_admission::wording;
use crdkit_tree::{Path, Value};

use super::Args;
use super::report::Form;
use crate::input::SingleDocument;

const API_VERSION: &str = "schema.plugin.fluxcd.io/v1beta1";
const SECTIONS: [&str; 4] = ["apiVersion", "kind", "validate", "explain"];

/// Takes a value into its flag, or says what is wrong with it.
type Setting = fn(&mut Args, &Value) -> Result<(), String>;

const SETTINGS: [(&str, Setting); 13] = [
    ("concurrent", |args, value| fill(&mut args.concurrent, count(value))),
    ("crd", |args, value| fill_list(&mut args.crds, value)),
    ("failFast", |args, value| fill(&mut args.fail_fast, flag(value))),
    ("insecureSkipTLSVerify", |args, value| fill(&mut args.insecure_skip_tls_verify, flag(value))),
    ("kubernetesVersion", |args, value| fill(&mut args.kubernetes_version, parsed(value))),
    ("output", |args, value| fill(&mut args.output, form(value))),
    ("schemaLocation", |args, value| fill_list(&mut args.schema_locations, value)),
    ("skipCELRules", |args, value| fill(&mut args.skip_cel_rules, flag(value))),
    ("skipFile", |args, value| match value.as_list() {
        // An empty list turns the default off, and an empty glob matches no name.
        Some([]) => fill_list(&mut args.skip_files, &Value::List(vec!["".into()])),
        _ => fill_list(&mut args.skip_files, value),
    }),
    ("skipJSONPath", |args, value| fill_list(&mut args.skip_json_paths, value)),
    ("skipKind", |args, value| fill_list(&mut args.skip_kinds, value)),
    ("skipMissingSchemas", |args, value| fill(&mut args.skip_missing_schemas, flag(value))),
    ("verbose", |args, value| fill(&mut args.verbose, flag(value))),
];

/// Applies the file that `--config` or else `FLUX_SCHEMA_CONFIG` names, or else the one beside the
/// executable, if there is one.
pub fn apply(args: &mut Args) -> anyhow::Result<()> {
    let from_environment = || env::var_os("FLUX_SCHEMA_CONFIG").filter(|path| !path.is_empty());
    let named = args.config.take().or_else(|| from_environment().map(PathBuf::from));
    let Some(path) = named.or_else(beside_executable) else { return Ok(()) };
    let file = SingleDocument::read(path.into()).context("cannot use the config file")?;
    fill_from(&file.value, args)
        .map_err(|(pointer, message)| anyhow!("{}: {message}", file.place(&pointer)))
}

fn beside_executable() -> Option<PathBuf> {
    Some(env::current_exe().ok()?.with_added_extension("config")).filter(|path| path.exists())
}

/// An error is a JSON Pointer and a message.
fn fill_from(config: &Value, args: &mut Args) -> Result<(), (String, String)> {
    let fault = |path: Path<'_>, message| (path.to_string(), message);
    for (field, expected) in [("apiVersion", API_VERSION), ("kind", "Config")] {
        if config[field].text() != expected {
            return Err(fault(Path::Root.key(field), wording::must_be(expected)));
        }
    }
    if let Some((name, _)) = config.entries().find(|(name, _)| !SECTIONS.contains(name)) {
        return Err(fault(Path::Root.key(name), wording::unknown_field(name, SECTIONS)));
    }
    let (section, path) = (&config["validate"], Path::Root.key("validate"));
    if !matches!(section, Value::Map(_) | Value::Null) {
        return Err(fault(path, wording::wrong_type("an object", section)));
    }
    for (name, value) in section.entries() {
        let outcome = match SETTINGS.iter().find(|(known, _)| *known == name) {
            Some(_) if value.is_null() => Ok(()),
            Some((_, set)) => set(args, value),
            None => Err(wording::unknown_field(name, SETTINGS.map(|(known, _)| known))),
        };
        outcome.map_err(|message| fault(path.key(name), message))?;
    }
    Ok(())
}

fn fill<T>(slot: &mut Option<T>, value: Result<T, String>) -> Result<(), String> {
    slot.get_or_insert(value?);
    Ok(())
}

fn fill_list<T: FromStr<Err: Display>>(slot: &mut Vec<T>, value: &Value) -> Result<(), String> {
    let items = value.as_list().ok_or_else(|| wording::wrong_type("a list", value))?;
    let read = |(number, item)| parsed(item).map_err(|message| format!("item {number}: {message}"));
    let items = (1_usize..).zip(items).map(read).collect::<Result<_, _>>()?;
    if slot.is_empty() {
        *slot = items;
    }
    Ok(())
}

fn parsed<T: FromStr<Err: Display>>(value: &Value) -> Result<T, String> {
    let text = value.as_str().ok_or_else(|| wording::wrong_type("a string", value))?;
    text.parse().map_err(|error: T::Err| error.to_string())
}

fn flag(value: &Value) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| wording::wrong_type("a boolean", value))
}

fn count(value: &Value) -> Result<NonZeroUsize, String> {
    let number = value.as_i64().ok_or_else(|| wording::wrong_type("an integer", value))?;
    usize::try_from(number)
        .ok()
        .and_then(NonZeroUsize::new)
        .ok_or_else(|| wording::must_be("at least 1"))
}

fn form(value: &Value) -> Result<Form, String> {
    Form::from_str(value.text(), true).map_err(|_| {
        let forms = Form::value_variants().iter().filter_map(Form::to_possible_value);
        wording::not_one_of(&forms.map(|form| form.get_name().into()).collect::<Vec<_>>(), value)
    })
}
