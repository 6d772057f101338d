use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use clap::{Arg, ValueHint};
use crdkit_locations::Cache;
use crdkit_validator::{
    FetchOptions, FieldPattern, KindPattern, KubernetesVersion, Options, Subresource,
};

use super::report::Form;

const EXAMPLES: &str = "\
Examples:
  crdkit validate manifests/
  helm template chart/ | crdkit validate --crd crds/
  crdkit validate new/ --previous old/";

/// A flag that the config file can set too is `None` or empty when the command line leaves it out.
#[derive(clap::Args)]
#[command(about = None, long_about = None, after_help = EXAMPLES)]
pub struct Args {
    /// Files and folders; - or none reads standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,

    /// The form of the report [default: text]
    #[arg(short, long, value_name = "FORM", ignore_case = true)]
    pub output: Option<Form>,

    /// List valid and skipped documents too
    #[arg(short, long, switch = true)]
    pub verbose: Option<bool>,

    /// Stop at the first invalid document
    #[arg(long, switch = true)]
    pub fail_fast: Option<bool>,

    /// The number of workers [default: one a core]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub concurrent: Option<NonZeroUsize>,

    /// A file of defaults for these flags [env: FLUX_SCHEMA_CONFIG]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub config: Option<PathBuf>,

    /// A file or folder of CRDs; repeatable
    #[arg(long = "crd", value_name = "PATH", help_heading = "Schemas")]
    pub crds: Vec<PathBuf>,

    /// The release whose built-in kinds and CEL libraries apply, such as 1.34 [default: the newest]
    #[arg(long, value_name = "VERSION", help_heading = "Schemas")]
    pub kubernetes_version: Option<KubernetesVersion>,

    /// A folder, URL or template of JSON Schemas, or builtin, default or ecosystem; repeatable,
    /// tried in order [default: builtin]
    #[arg(short, long = "schema-location", value_name = "LOCATION", value_parser = parse_location, value_hint = ValueHint::AnyPath, help_heading = "Schemas")]
    pub schema_locations: Vec<String>,

    /// A file or folder of stored objects; a document that matches one is judged as its update
    #[arg(long, value_name = "PATH", help_heading = "Updates")]
    pub previous: Vec<PathBuf>,

    /// The namespace of objects that name none, for matching with --previous
    #[arg(short, long, help_heading = "Updates")]
    namespace: Option<String>,

    /// Judge updates as sent to this subresource
    #[arg(long, requires = "previous", help_heading = "Updates")]
    subresource: Option<SubresourceName>,

    /// Skip documents that have no schema, instead of failing them
    #[arg(long, switch = true, help_heading = "Skipping")]
    pub skip_missing_schemas: Option<bool>,

    /// Skip a Kind or apiVersion/Kind; repeatable
    #[arg(long = "skip-kind", value_name = "KIND", help_heading = "Skipping")]
    pub skip_kinds: Vec<KindPattern>,

    /// Remove a field first, such as /sops or v1/Secret:/sops; repeatable
    #[arg(long = "skip-json-path", value_name = "POINTER", help_heading = "Skipping")]
    pub skip_json_paths: Vec<FieldPattern>,

    /// In folders, leave out files and folders of this name; repeatable [default: .*]
    #[arg(long = "skip-file", value_name = "GLOB", help_heading = "Skipping")]
    pub skip_files: Vec<String>,

    /// Leave out CEL rules
    #[arg(long, switch = true, help_heading = "Skipping")]
    pub skip_cel_rules: Option<bool>,

    /// The time for one schema, retries included [default: 1m]
    #[arg(long, value_name = "DURATION", value_parser = parse_timeout, help_heading = "Downloads")]
    timeout: Option<Duration>,

    /// Where to keep schemas between runs [default: crdkit/schemas in the user's cache]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, help_heading = "Downloads")]
    cache_dir: Option<PathBuf>,

    /// Neither read nor write that cache
    #[arg(long, overrides_with = "cache_dir", help_heading = "Downloads")]
    no_cache: bool,

    /// Accept any TLS certificate
    #[arg(long, switch = true, help_heading = "Downloads")]
    pub insecure_skip_tls_verify: Option<bool>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SubresourceName {
    Status,
}

/// Lets `#[arg(switch = true)]` declare a flag that also takes `=false`, to override the config file.
trait Switch {
    fn switch(self, when_bare: bool) -> Self;
}

impl Switch for Arg {
    fn switch(self, when_bare: bool) -> Self {
        self.value_parser(BoolishValueParser::new())
            .value_name("BOOL")
            .hide_possible_values(true)
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value(if when_bare { "true" } else { "false" })
    }
}

/// kubeconform's flags have one dash, so its `-strict` arrives as `-s trict`.
fn parse_location(text: &str) -> Result<String, String> {
    let advice = match text {
        "trict" => "leave it out, as unknown fields always fail",
        "ummary" => "leave it out, as there is always a summary",
        "kip" => "use --skip-kind",
        "chema-location" => "use --schema-location",
        _ => return Ok(text.to_owned()),
    };
    Err(format!("this looks like a flag of kubeconform; {advice}"))
}

fn parse_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("expected a whole number, at least 1"))
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let duration =
        text.parse::<jiff::SignedDuration>().ok().filter(jiff::SignedDuration::is_positive);
    duration.map(jiff::SignedDuration::unsigned_abs).ok_or("expected a duration such as 30s or 2m")
}

impl Args {
    pub fn options(&self) -> Options {
        let usual = FetchOptions::default();
        let fetch = FetchOptions {
            insecure_skip_tls_verify: self.insecure_skip_tls_verify.unwrap_or(false),
            cache: match self.no_cache {
                true => Cache::Off,
                false => self.cache_dir.clone().map_or(Cache::User, Cache::Folder),
            },
            timeout: self.timeout.unwrap_or(usual.timeout),
            ..usual
        };
        Options {
            kubernetes_version: self.kubernetes_version.unwrap_or_default(),
            crds: self.crds.clone(),
            schema_locations: self.schema_locations.clone(),
            fetch,
            previous: self.previous.clone(),
            namespace: self.namespace.clone(),
            subresource: self.subresource.map(|SubresourceName::Status| Subresource::Status),
            skip_missing_schemas: self.skip_missing_schemas.unwrap_or(false),
            skip_kinds: self.skip_kinds.clone(),
            skip_json_paths: self.skip_json_paths.clone(),
            skip_files: self.skip_files.clone(),
            skip_cel_rules: self.skip_cel_rules.unwrap_or(false),
            workers: self.concurrent,
        }
    }
}
