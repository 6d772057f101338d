use std::marker::PhantomData;

use crdkit_admission::{Definition, Operation, Settings, check_crd};
use crdkit_tree::Value;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube_core::CustomResourceExt;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, KubernetesVersion};

/// Judges requests for one CRD as the server does with strict field validation, and gives back the
/// object as it would be stored, as a `K`.
///
/// A request takes anything that serializes, so `json!` can send what `K` cannot hold. Nothing is
/// remembered between requests. The CRD is compiled once: to share that between tests, keep this in
/// a `static` [`LazyLock`](std::sync::LazyLock).
#[derive(Debug)]
pub struct Admission<K = serde_json::Value> {
    definition: Definition,
    stored_as: PhantomData<fn() -> K>,
}

impl<K: DeserializeOwned> Admission<K> {
    /// For `K::crd()`, on the newest supported Kubernetes.
    pub fn new() -> Result<Self, Error>
    where
        K: CustomResourceExt,
    {
        Self::from_crd(&K::crd(), KubernetesVersion::default())
    }

    /// For any CRD, such as one read from a manifest. Fails if that release would refuse the CRD.
    pub fn from_crd(
        crd: &CustomResourceDefinition,
        kubernetes_version: KubernetesVersion,
    ) -> Result<Self, Error> {
        let mut crd = tree(crd)?;
        let verdict = check_crd(&mut crd, Operation::Create, kubernetes_version);
        if !verdict.is_accepted() {
            return Err(Error::InvalidCrd(verdict.violations));
        }
        let settings = Settings { kubernetes_version, ..Settings::default() };
        Ok(Self { definition: Definition::new(crd, settings)?, stored_as: PhantomData })
    }

    /// Creates `object`. Defaults are applied, and a status that is a subresource is dropped.
    pub fn create(&self, object: &impl Serialize) -> Result<K, Error> {
        self.admit(object, Operation::Create)
    }

    /// Replaces `stored` with `object`. Transition rules run, and unchanged values are ratcheted, so
    /// `stored` need not be valid.
    pub fn update(&self, stored: &impl Serialize, object: &impl Serialize) -> Result<K, Error> {
        self.admit(object, Operation::Update(&tree(stored)?))
    }

    /// Sends `object` to the status subresource of `stored`. All but its status is ignored.
    pub fn update_status(
        &self,
        stored: &impl Serialize,
        object: &impl Serialize,
    ) -> Result<K, Error> {
        self.admit(object, Operation::UpdateStatus(&tree(stored)?))
    }

    fn admit(&self, object: &impl Serialize, operation: Operation<'_>) -> Result<K, Error> {
        let mut object = tree(object)?;
        let (group, kind) = (self.definition.group(), self.definition.kind());
        let resource = match object["apiVersion"].text().split_once('/') {
            Some((its_group, version)) if (its_group, object["kind"].text()) == (group, kind) => {
                self.definition.resource(version)?
            }
            _ => return Err(Error::WrongKind { group: group.into(), kind: kind.into() }),
        };
        let verdict = resource.admit(&mut object, operation);
        if !verdict.is_accepted() {
            return Err(Error::Refused(verdict.violations));
        }
        serde_json::from_value((&object).into()).map_err(Error::Decode)
    }
}

fn tree(object: &impl Serialize) -> Result<Value, Error> {
    Value::from_serialize(object).map_err(Error::Encode)
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use dynamo_snapshot_api::v1alpha1::{Snapshot, SnapshotContent, SnapshotSpec};
    use serde_json::json;

    use super::*;

    static SERVER: LazyLock<Admission<Snapshot>> = LazyLock::new(|| Admission::new().unwrap());

    fn snapshot() -> Snapshot {
        Snapshot::new("warm", SnapshotSpec::new("ckpt-1", "worker-0"))
    }

    #[test]
    fn a_status_is_stored_only_through_its_subresource() {
        let mut sent = snapshot();
        sent.status.get_or_insert_default().bound_snapshot_content_name = Some("held".into());
        let stored = SERVER.create(&sent).unwrap();
        assert_eq!((&stored.status, stored.metadata.generation), (&None, Some(1)));
        assert_eq!(SERVER.update(&stored, &sent).unwrap().status, None);
        assert_eq!(SERVER.update_status(&stored, &sent).unwrap().status, sent.status);
    }

    #[test]
    fn a_crd_that_the_server_would_refuse_judges_nothing() {
        let mut crd = Snapshot::crd();
        crd.spec.scope = "Everywhere".into();
        let error = Admission::<Snapshot>::from_crd(&crd, KubernetesVersion::OLDEST).unwrap_err();
        assert!(matches!(&error, Error::InvalidCrd(faults) if faults[0].path == "/spec/scope"));
        assert_eq!(error.violations(), []);
    }

    #[test]
    fn another_kind_or_version_is_not_a_refusal() {
        let contents = Admission::<SnapshotContent>::new().unwrap();
        assert!(matches!(contents.create(&snapshot()), Err(Error::WrongKind { .. })));
        let newer = json!({"apiVersion": "nvidia.com/v2", "kind": "Snapshot"});
        assert!(matches!(SERVER.create(&newer), Err(Error::Definition(_))));
    }
}
