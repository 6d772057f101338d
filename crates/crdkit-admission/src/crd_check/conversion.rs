//! `spec.conversion` and its webhook.

use crdkit_formats::url::Url;
use crdkit_formats::{NameFormat, bytes};
use crdkit_tree::{Path, Value};

use super::update::is_established;
use super::{Request, SPEC, check_distinct, check_one_of, is_true, required};
use crate::metadata::check_name;
use crate::{Cause, Verdict, wording};

const CONVERSION: Path<'static> = Path::Key(&SPEC, "conversion");
const WEBHOOK: Path<'static> = Path::Key(&CONVERSION, "webhook");
const CLIENT: Path<'static> = Path::Key(&WEBHOOK, "clientConfig");
const REVIEW_VERSIONS: &str = "conversionReviewVersions";

pub(super) fn check(request: Request<'_>, verdict: &mut Verdict) {
    let spec = &request.crd["spec"];
    let Some(conversion) = spec.get("conversion") else { return };
    let Some(strategy) = required(conversion, "strategy", &CONVERSION, verdict) else { return };
    let path = &CONVERSION.key("strategy");
    check_one_of(strategy, &["None", "Webhook"], path, verdict);
    let webhook = webhook_of(request.crd);
    if strategy == "Webhook" {
        if is_true(&spec["preserveUnknownFields"]) {
            verdict.refuse(
                path,
                Cause::Invalid,
                "must be None while preserveUnknownFields is true",
            );
        }
        check_client(&webhook["clientConfig"], verdict);
        check_review_versions(request, verdict);
        check_ca_bundle(request, verdict);
    } else if !webhook["clientConfig"].is_null() || !webhook[REVIEW_VERSIONS].items().is_empty() {
        verdict.refuse(&WEBHOOK, Cause::Forbidden, "needs strategy: Webhook");
    }
}

fn webhook_of(crd: &Value) -> &Value {
    &crd["spec"]["conversion"]["webhook"]
}

fn check_client(client: &Value, verdict: &mut Verdict) {
    match (client.get("url"), client.get("service")) {
        (Some(url), None) if is_webhook_url(url.text()) => {}
        (Some(_), None) => {
            let form =
                "a URL of the form https://host[:port][/path], with no user, query or fragment";
            verdict.refuse(&CLIENT.key("url"), Cause::Invalid, wording::must_be(form));
        }
        (None, Some(service)) => check_service(service, &CLIENT.key("service"), verdict),
        _ => verdict.refuse(&CLIENT, Cause::Required, "must have exactly one of url and service"),
    }
}

fn is_webhook_url(text: &str) -> bool {
    let (text, fragment) = text.split_once('#').unwrap_or((text, ""));
    Url::parse_request(text).is_some_and(|url| {
        url.scheme.eq_ignore_ascii_case("https")
            && !url.host.is_empty()
            && (url.user, url.query, fragment) == (None, "", "")
    })
}

fn check_service(service: &Value, path: &Path<'_>, verdict: &mut Verdict) {
    required(service, "name", path, verdict);
    required(service, "namespace", path, verdict);
    if !matches!(service["port"], Value::Int(1..=65535)) {
        verdict.refuse(&path.key("port"), Cause::Invalid, wording::must_be("from 1 to 65535"));
    }
    let mut segments = service["path"].text().split_terminator('/');
    let is_rooted = segments.next().is_none_or(str::is_empty);
    if !is_rooted || !segments.all(|segment| NameFormat::DnsSubdomain.accepts(segment)) {
        let message = "must start with '/', and each of its segments must be a lower-case DNS name";
        verdict.refuse(&path.key("path"), Cause::Invalid, message);
    }
}

fn check_review_versions(request: Request<'_>, verdict: &mut Verdict) {
    let path = &WEBHOOK.key(REVIEW_VERSIONS);
    let versions = webhook_of(request.crd)[REVIEW_VERSIONS].items();
    check_distinct(versions, path, verdict);
    for (index, version) in versions.iter().enumerate() {
        check_name(version.text(), NameFormat::Dns1035Label, &path.index(index), verdict);
    }
    let has_only_unknown = |crd| {
        let versions = webhook_of(crd)[REVIEW_VERSIONS].items();
        !versions.is_empty() && !versions.iter().any(|name| matches!(name.text(), "v1" | "v1beta1"))
    };
    if versions.is_empty()
        || has_only_unknown(request.crd) && !request.stored.is_some_and(has_only_unknown)
    {
        verdict.refuse(path, Cause::Required, "must include v1 or v1beta1");
    }
}

/// A CRD may start with a placeholder that an injector fills in, but cannot go back to one.
fn check_ca_bundle(request: Request<'_>, verdict: &mut Verdict) {
    let is_unusable = |crd| {
        bytes::decode_base64(webhook_of(crd)["clientConfig"]["caBundle"].text())
            .is_some_and(|pem| !pem.is_empty() && !has_certificate(&String::from_utf8_lossy(&pem)))
    };
    if request.stored.is_some_and(|stored| is_established(stored) && !is_unusable(stored))
        && is_unusable(request.crd)
    {
        verdict.refuse(&CLIENT.key("caBundle"), Cause::Invalid, "must hold a PEM certificate");
    }
}

/// Whether a PEM block holds a DER sequence. The certificate in it is not parsed.
fn has_certificate(pem: &str) -> bool {
    pem.split("-----BEGIN CERTIFICATE-----")
        .skip(1)
        .filter_map(|block| bytes::decode_base64(block.split_once("-----END CERTIFICATE-----")?.0))
        .any(|der| der.starts_with(&[0x30]))
}
