//! The sources that both a pod's volume and a PersistentVolume can have.

use crate::vocabulary::*;

const ISCSI_NAME: Text = Text("an iSCSI name that starts with iqn, eui or naa", |name| {
    let has_digits = |rest: &str, count| {
        rest.get(1..)
            .is_some_and(|it| it.len() == count && made_of(it, u8::is_ascii_alphanumeric, ""))
    };
    match name.split_at_checked(3) {
        Some(("iqn", rest)) => is_qualified_iscsi_name(rest).unwrap_or(false),
        Some(("eui", rest)) => has_digits(rest, 16),
        Some(("naa", rest)) => has_digits(rest, 32),
        _ => false,
    }
});

/// `.2001-04.com.example:storage`
fn is_qualified_iscsi_name(text: &str) -> Option<bool> {
    let (date, rest) = text.strip_prefix('.')?.split_once('.')?;
    let ((year, month), (authority, target)) = (date.split_once('-')?, rest.split_once(':')?);
    let is_number =
        |text: &str, width| text.len() == width && made_of(text, u8::is_ascii_digit, "");
    let is_reserved = |it: char| ",;*&$|".contains(it) || it.is_ascii_whitespace();
    Some(
        is_number(year, 4)
            && is_number(month, 2)
            && made_of(authority, u8::is_ascii_alphanumeric, "-.")
            && !target.is_empty()
            && !target.contains(is_reserved),
    )
}

const HOSTS_AND_PORTS: Text = Text("host:port, or several with commas between", |text| {
    text.split(',').all(|pair| {
        pair.rsplit_once(':').is_some_and(|(host, _)| !host.contains(':') || host.ends_with(']'))
    })
});

const DRIVER_OPTION: Text = Text("outside kubernetes.io and k8s.io", |key| {
    let domain = key.split('/').next().unwrap_or(key);
    let mut steps = domain.rsplit('.');
    let mut next_is = |names: &[&str]| {
        steps.next().is_some_and(|step| names.iter().any(|it| it.eq_ignore_ascii_case(step)))
    };
    !(next_is(&["io"]) && next_is(&["kubernetes", "k8s"]))
});

#[rustfmt::skip]
const HOST_PATH_TYPES: &[&str] =
    &["DirectoryOrCreate", "Directory", "FileOrCreate", "File", "Socket", "CharDevice", "BlockDevice"];

/// Checks the source under `key` of the volume called `name`.
pub fn shared_source(key: &str, source: At, name: &str) {
    let required: &[&str] = match key {
        "awsElasticBlockStore" | "cinder" | "portworxVolume" => &["volumeID"],
        "azureDisk" => &["diskName", "diskURI"],
        "azureFile" => &["secretName", "shareName"],
        "cephfs" => &["monitors"],
        "flexVolume" => &["driver"],
        "gcePersistentDisk" => &["pdName"],
        "glusterfs" => &["endpoints", "path"],
        "hostPath" => &["path"],
        "iscsi" => &["targetPortal", "iqn"],
        "nfs" => &["server", "path"],
        "photonPersistentDisk" => &["pdID"],
        "quobyte" => &["registry", "volume"],
        "rbd" => &["monitors", "image"],
        "scaleIO" => &["gateway", "system", "volumeName"],
        "storageos" => &["volumeName"],
        "vsphereVolume" => &["volumePath"],
        _ => &[],
    };
    required.iter().for_each(|field| _ = source.required(field));
    match key {
        "awsElasticBlockStore" | "gcePersistentDisk" => _ = source.at("partition").within(0..=255),
        "azureDisk" => azure_disk(source),
        "cinder" => _ = source.at("secretRef").then(|it| _ = it.required("name")),
        "fc" => {
            source.exactly_one(&["targetWWNs", "wwids"]);
            source.at("lun").required_if(source.has("targetWWNs"), "beside targetWWNs");
            source.at("lun").when(source.has("targetWWNs")).within(0..=255);
        }
        "flexVolume" => {
            source.at("options").fields().for_each(|(key, it)| _ = it.key_is(key, DRIVER_OPTION))
        }
        "flocker" => {
            source.exactly_one(&["datasetName", "datasetUUID"]);
            source
                .at("datasetName")
                .must(!source["datasetName"].text().contains('/'), "not have a '/'");
        }
        "hostPath" => {
            source.at("path").is(NO_BACKSTEPS);
            source.filled("type").one_of(HOST_PATH_TYPES);
        }
        "iscsi" => iscsi(source, name),
        "nfs" => _ = source.filled("path").is(ABSOLUTE_PATH),
        "quobyte" => {
            source.filled("registry").is(HOSTS_AND_PORTS);
            source.at("tenant").at_most(64);
        }
        "storageos" => {
            source.filled("volumeName").is(DnsLabel);
            source.filled("volumeNamespace").is(DnsLabel);
            source.at("secretRef").then(|it| _ = it.required("name"));
        }
        _ => {}
    }
}

fn azure_disk(disk: At) {
    disk.at("cachingMode").one_of(&["None", "ReadOnly", "ReadWrite"]);
    let is_managed =
        disk.at("kind").one_of(&["Shared", "Dedicated", "Managed"]).text() == "Managed";
    let (start, uri) =
        (if is_managed { "/subscriptions/" } else { "https://" }, disk.filled("diskURI"));
    uri.must(
        uri.text().starts_with(start),
        format_args!("start with {start} for this kind of disk"),
    );
}

fn iscsi(source: At, name: &str) {
    let uses_chap = source.has("chapAuthDiscovery") || source.has("chapAuthSession");
    source.filled("iqn").is(ISCSI_NAME);
    source.at("lun").within(0..=255);
    source.at("secretRef").required_if(uses_chap, "for CHAP authentication");
    source.at("initiatorName").is(ISCSI_NAME).only_if(
        name.len() + source["targetPortal"].text().len() < 64,
        "if the volume's name and targetPortal total under 64 characters",
    );
}
