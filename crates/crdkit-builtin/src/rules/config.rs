//! ConfigMap and Secret. A message here names a key at most, never a value.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crdkit_formats::bytes::decode_base64;
use serde::de::IgnoredAny;

use crate::vocabulary::*;

const MAX_BYTES: usize = 1 << 20;

pub fn config_map(object: At) {
    let (text, binary) = (object.at("data"), object.at("binaryData"));
    for (key, value) in text.fields().chain(binary.fields()) {
        value.key_is(key, DATA_KEY);
    }
    for (key, value) in text.fields() {
        value.must(binary.get(key).is_none(), "not have its key in binaryData too");
    }
    limit_size(
        object,
        text.entries()
            .map(|(_, it)| it.text().len())
            .chain(binary.entries().map(|(_, it)| decoded_size(it))),
    );

    if let Some(stored) = frozen(object) {
        let old = &stored["binaryData"];
        let is_same = binary
            .entries()
            .map(|(key, it)| (key, decoded(it)))
            .eq(old.entries().map(|(key, it)| (key, decoded(it))));
        refuse_change(text, text.entries().eq(stored["data"].entries()));
        refuse_change(binary, is_same);
    }
}

pub fn secret(object: At) {
    let (binary, text) = (object.at("data"), object.at("stringData"));
    for (key, value) in binary.fields().chain(text.fields()) {
        value.key_is(key, DATA_KEY);
    }
    let not_overridden = binary.entries().filter(|(key, _)| text.get(key).is_none());
    limit_size(
        object,
        not_overridden
            .map(|(_, it)| decoded_size(it))
            .chain(text.entries().map(|(_, it)| it.text().len())),
    );
    keys_suit_type(object);

    if let Some(stored) = object.stored() {
        object.fixed(stored, &["type"]);
    }
    if let Some(stored) = frozen(object) {
        let sides =
            [&object["data"], &object["stringData"], &stored["data"], &stored["stringData"]];
        let mut keys = sides.into_iter().flat_map(Value::entries).map(|(key, _)| key);
        let is_same = keys.all(|key| content(&object, key) == content(stored, key));
        refuse_change(if binary.is_set() || !text.is_set() { binary } else { text }, is_same);
    }
}

fn keys_suit_type(secret: At) {
    const FOR_TYPE: &str = "for this type of Secret";
    let (binary, text) = (secret.at("data"), secret.at("stringData"));
    let entry = |key| if text.get(key).is_some() { text.at(key) } else { binary.at(key) };
    let docker_config = |key| {
        // The server reads it into a map, which takes null too.
        let is_object = content(&secret, key).is_some_and(|json| {
            serde_json::from_str::<Option<BTreeMap<String, IgnoredAny>>>(&String::from_utf8_lossy(
                &json,
            ))
            .is_ok()
        });
        entry(key).required_if(true, FOR_TYPE).must(is_object, "hold a JSON object");
    };
    match secret["type"].text() {
        "kubernetes.io/dockercfg" => docker_config(".dockercfg"),
        "kubernetes.io/dockerconfigjson" => docker_config(".dockerconfigjson"),
        "kubernetes.io/basic-auth" => {
            let circumstance = "for this type of Secret, unless there is a password";
            entry("username").required_if(!entry("password").is_set(), circumstance);
        }
        "kubernetes.io/ssh-auth" => {
            let key = entry("ssh-privatekey");
            key.when(!is_zero(&key)).required_if(true, FOR_TYPE);
        }
        "kubernetes.io/tls" => {
            _ = ["tls.crt", "tls.key"].map(|key| entry(key).required_if(true, FOR_TYPE))
        }
        "kubernetes.io/service-account-token" => {
            let metadata = secret.at("metadata");
            metadata
                .at("annotations")
                .filled("kubernetes.io/service-account.name")
                .required_if(true, FOR_TYPE);
        }
        _ => {}
    }
}

/// What a Secret holds under `key`, where `stringData` wins.
fn content<'a>(secret: &'a Value, key: &str) -> Option<Cow<'a, [u8]>> {
    let text = secret["stringData"].get(key).map(|text| text.text().as_bytes().into());
    text.or_else(|| secret["data"].get(key).map(|bytes| decoded(bytes).into()))
}

/// Go reads bytes from base64 or from a list of numbers.
fn decoded(bytes: &Value) -> Vec<u8> {
    let numbers = bytes.items().iter().map(|byte| byte.as_i64().unwrap_or(0) as u8);
    bytes.as_str().and_then(decode_base64).unwrap_or_else(|| numbers.collect())
}

fn decoded_size(bytes: &Value) -> usize {
    let digits = bytes.text().bytes().filter(|byte| !matches!(byte, b'=' | b'\r' | b'\n')).count();
    digits * 3 / 4 + bytes.items().len()
}

fn limit_size(object: At, sizes: impl Iterator<Item = usize>) {
    if sizes.sum::<usize>() > MAX_BYTES {
        object.at("data").refuse(Cause::TooLarge, format!("must total at most {MAX_BYTES} bytes"));
    }
}

/// The stored object if it is immutable, which it must then stay.
fn frozen(object: At<'_>) -> Option<&Value> {
    let stored = object.stored().filter(|stored| !is_zero(&stored["immutable"]))?;
    refuse_change(object.at("immutable"), object.has("immutable"));
    Some(stored)
}

fn refuse_change(field: At, is_same: bool) {
    if !is_same {
        field.refuse(Cause::Forbidden, "cannot be changed, as the stored object is immutable");
    }
}
