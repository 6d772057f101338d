//! URLs.

use std::collections::BTreeMap;

use crdkit_formats::url::Url;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

use super::overload::{global, method};
use super::{Call, Overload};
use crate::EvalError;
use crate::check::Type::{self, Bool, List, Map};
use crate::cost::Cost;
use crate::value::{Arena, Result, Value};

const TEXT: Type<'static> = Type::String;

pub(super) static OVERLOADS: &[Overload] = &[
    global("isURL", &[TEXT], Bool, |call| Ok(Url::parse_request(call[0].text()?).is_some().into())),
    global("url", &[TEXT], Type::Url, |call| {
        Ok(Value::Url(call.arena.keep(ParsedUrl::new(call[0].text()?, call.arena)?)))
    })
    .costs(Cost::Shrink),
    method("getScheme", &[Type::Url], TEXT, |call| Ok(call[0].url()?.scheme.into())),
    method("getHost", &[Type::Url], TEXT, |call| Ok(call[0].url()?.host.into())),
    method("getHostname", &[Type::Url], TEXT, |call| Ok(call[0].url()?.name_and_port().0.into())),
    method("getPort", &[Type::Url], TEXT, |call| Ok(call[0].url()?.name_and_port().1.into())),
    method("getEscapedPath", &[Type::Url], TEXT, |call| Ok(call[0].url()?.path.into())),
    method("getQuery", &[Type::Url], Map(&TEXT, &List(&TEXT)), query),
];

/// What Go escapes when it writes a path anew.
const ESCAPED_IN_PATH: &AsciiSet = &{
    let (kept, mut set, mut index) = (b"-_.~$&+,/:;=@", NON_ALPHANUMERIC.add(b' '), 0);
    while index < kept.len() {
        set = set.remove(kept[index]);
        index += 1;
    }
    set
};

/// The parts of a URL, in the form in which the server gives and compares them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ParsedUrl<'a> {
    scheme: &'a str,
    user: Option<&'a str>,
    host: &'a str,
    path: &'a str,
    /// All that follows the scheme, if that is no path, as in `mailto:a@b`.
    opaque: &'a str,
    query: Option<&'a str>,
    fragment: &'a str,
}

impl<'a> ParsedUrl<'a> {
    /// The server tests `text` as the target of a request, and then reads it as a reference: that
    /// has a fragment, and may start with `//host`.
    fn new(text: &'a str, arena: &'a Arena) -> Result<'a, Self> {
        const MALFORMED: &EvalError<'_> =
            &EvalError::Refused("a string is not an absolute URL or path");
        let scheme = Url::parse_request(text).ok_or(MALFORMED)?.scheme;
        let (target, fragment) = text.split_once('#').unwrap_or((text, ""));
        let starts_with_host = target.starts_with("//") && !target.starts_with("///");
        let absolute = if starts_with_host { arena.str(&format!("any:{target}"))? } else { target };
        let url =
            Url::parse_request(absolute).filter(|_| is_well_escaped(fragment)).ok_or(MALFORMED)?;
        Ok(Self {
            scheme: arena.str(&scheme.to_ascii_lowercase())?,
            user: url.user,
            host: arena.str(&percent_decode_str(url.host).decode_utf8_lossy())?,
            path: escaped_path(url.path, arena)?,
            opaque: if url.host.is_empty() && url.path.is_empty() {
                &target[scheme.len()..]
            } else {
                ""
            },
            query: target.contains('?').then_some(url.query),
            fragment,
        })
    }

    fn name_and_port(&self) -> (&'a str, &'a str) {
        let has_port = |(_, port): &(&str, &str)| port.bytes().all(|byte| byte.is_ascii_digit());
        let (name, port) = self.host.rsplit_once(':').filter(has_port).unwrap_or((self.host, ""));
        (name.strip_prefix('[').and_then(|name| name.strip_suffix(']')).unwrap_or(name), port)
    }
}

/// A path stays as it was written, unless something in it needs escaping.
fn escaped_path<'a>(path: &'a str, arena: &'a Arena) -> Result<'a, &'a str> {
    if path.bytes().all(|byte| byte.is_ascii_graphic() && !b"\"#<>?\\^`{|}".contains(&byte)) {
        return Ok(path);
    }
    let decoded: Vec<u8> = percent_decode_str(path).collect();
    arena.str(&percent_encode(&decoded, ESCAPED_IN_PATH).to_string())
}

fn is_well_escaped(text: &str) -> bool {
    let starts_with_hex =
        |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    text.split('%').skip(1).all(starts_with_hex)
}

/// Go passes over a parameter that has a `;` or a broken escape.
fn query<'a>(call: &Call<'a>) -> Result<'a> {
    let decode = |text: &str| {
        call.arena.str(&percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy())
    };
    let mut values = BTreeMap::<_, Vec<_>>::new();
    for parameter in call[0].url()?.query.unwrap_or_default().split('&') {
        if !parameter.is_empty() && !parameter.contains(';') && is_well_escaped(parameter) {
            let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            values.entry(decode(name)?).or_default().push(decode(value)?);
        }
    }
    let pairs =
        values.into_iter().map(|(name, values)| Ok((name.into(), call.arena.texts(values)?)));
    call.arena.map(call.arena.collect(pairs)?)
}
