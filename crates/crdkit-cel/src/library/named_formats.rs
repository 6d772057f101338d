//! `format.dns1123Label().validate(…)` and its like.

use crdkit_formats::{NameFormat, StringFormat};

use super::overload::{Run, global, method};
use super::{Call, Overload};
use crate::EvalError;
use crate::check::Type::{Format, List, Optional, String};
use crate::cost::Cost;
use crate::value::{Result, Value};

#[derive(Debug)]
pub(crate) struct NamedFormat {
    pub name: &'static str,
    test: Test,
    /// The length of the pattern that the server charges for.
    pub pattern_size: u64,
}

#[derive(Debug)]
enum Test {
    Name(NameFormat),
    Prefix(NameFormat),
    OpenApi(&'static str),
}

/// Declares each format once, for `format.named` and for the function of its name.
macro_rules! formats {
    ($($name:literal => $test:expr, $pattern_size:literal;)+) => {
        static FORMATS: &[NamedFormat] =
            &[$(NamedFormat { name: $name, test: $test, pattern_size: $pattern_size }),+];

        pub(super) static OVERLOADS: &[Overload] = &[
            $(global(concat!("format.", $name), &[], Format, |_| named($name).ok_or(&EvalError::NO_KEY)),)+
            global("format.named", &[String], Optional(&Format), NAMED),
            method("validate", &[Format, String], Optional(&List(&String)), validate).costs(Cost::Validate),
        ];
    };
}

formats! {
    "dns1123Label" => Test::Name(NameFormat::DnsLabel), 30;
    "dns1123Subdomain" => Test::Name(NameFormat::DnsSubdomain), 60;
    "dns1035Label" => Test::Name(NameFormat::Dns1035Label), 30;
    "qualifiedName" => Test::Name(NameFormat::QualifiedName), 60;
    "labelValue" => Test::Name(NameFormat::LabelValue), 40;
    "dns1123LabelPrefix" => Test::Prefix(NameFormat::DnsLabel), 30;
    "dns1123SubdomainPrefix" => Test::Prefix(NameFormat::DnsSubdomain), 60;
    "dns1035LabelPrefix" => Test::Prefix(NameFormat::Dns1035Label), 30;
    "uri" => Test::OpenApi("uri"), 1103;
    "uuid" => Test::OpenApi("uuid"), 70;
    "byte" => Test::OpenApi("byte"), 84;
    "date" => Test::OpenApi("date"), 71;
    "datetime" => Test::OpenApi("date-time"), 71;
}

const NAMED: Run = |call| Ok(call.arena.optional(named(call[0].text()?)));

fn named(name: &str) -> Option<Value<'static>> {
    FORMATS.iter().find(|format| format.name == name).map(Value::Format)
}

/// Nothing for a string that has the format, and else a list that says what is wrong with it.
fn validate<'a>(call: &Call<'a>) -> Result<'a> {
    let text = call[1].text()?;
    let (accepted, description) = match call[0].format()?.test {
        Test::Name(format) => (format.accepts(text), format.description()),
        Test::Prefix(format) => (format.accepts_prefix(text), format.description()),
        Test::OpenApi(name) => {
            let format = StringFormat::named(name).ok_or(&EvalError::NO_KEY)?;
            (format.accepts(text), format.description())
        }
    };
    let problems = || call.arena.list([call.arena.text(format!("must be {description}"))]);
    Ok(call.arena.optional((!accepted).then(problems).transpose()?))
}
