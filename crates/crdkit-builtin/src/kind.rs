use crdkit_admission::decoding::GoType;
use crdkit_admission::metadata::{self, Naming};
use crdkit_admission::{Operation, Verdict};
use crdkit_formats::{KubernetesVersion, NameFormat};
use crdkit_tree::{Path, Value};

use crate::embedded::{self, Entry};

/// One version of a built-in kind, as one Kubernetes release serves it.
#[derive(Debug)]
pub struct Kind {
    go_type: GoType,
    naming: Naming,
    warning: Option<String>,
}

impl Kind {
    pub(crate) fn new(entry: &Entry, version: KubernetesVersion) -> Self {
        let format = match entry.kind {
            "Namespace" | "StatefulSet" => NameFormat::DnsLabel,
            "Service" => NameFormat::Dns1035Label,
            "Role"
            | "RoleBinding"
            | "ClusterRole"
            | "ClusterRoleBinding"
            | "APIService"
            | "PodDisruptionBudget"
            | "CertificateSigningRequest"
            | "ClusterTrustBundle"
            | "IPAddress"
            | "Event" => NameFormat::PathSegment,
            _ => NameFormat::DnsSubdomain,
        };
        Self {
            go_type: embedded::go_type(entry.type_name, version),
            naming: Naming { format, namespaced: entry.namespaced },
            warning: (!entry.is_stable()).then(|| {
                format!("{} is off by default in Kubernetes {version}", entry.api_version)
            }),
        }
    }

    /// How objects of this kind are named.
    pub fn naming(&self) -> Naming {
        self.naming
    }

    /// Gives the server's verdict on a request with strict field validation.
    pub fn admit(&self, object: &mut Value, operation: Operation<'_>) -> Verdict {
        let mut verdict = Verdict::default();
        verdict.warnings.extend(self.warning.clone());
        self.go_type.decode(object, &Path::Root, &mut verdict);
        if !matches!(operation, Operation::UpdateStatus(_)) {
            object.as_map_mut().and_then(|fields| fields.remove("status"));
            metadata::admit(object, operation.previous(), self.naming, &mut verdict);
        }
        verdict
    }
}
