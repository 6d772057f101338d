use kube_core::Resource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A reference to a Kubernetes object.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Subject {
    /// API group and version of the object, such as `apps/v1`.
    pub api_version: String,

    /// Kind of the object, such as `Deployment`.
    pub kind: String,

    /// Namespace of the object. Absent for a cluster-scoped object.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub namespace: Option<String>,

    /// Name of the object.
    pub name: String,
}

impl Subject {
    /// Refers to `object`, or gives `None` if it has no name yet.
    pub fn of<K: Resource<DynamicType = ()>>(object: &K) -> Option<Self> {
        Self::of_dynamic(object, &())
    }

    /// Like [`Subject::of`], for an object whose type is known only at run time.
    pub fn of_dynamic<K: Resource>(object: &K, dynamic_type: &K::DynamicType) -> Option<Self> {
        Some(Self {
            api_version: K::api_version(dynamic_type).into_owned(),
            kind: K::kind(dynamic_type).into_owned(),
            namespace: object.meta().namespace.clone(),
            name: object.meta().name.clone()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use k8s_openapi::api::apps::v1::Deployment;
    use k8s_openapi::api::core::v1::Node;
    use kube_core::{ApiResource, DynamicObject};
    use serde_json::json;

    use super::*;

    #[test]
    fn a_cluster_scoped_object_has_no_namespace() {
        let mut node = Node::default();
        assert_eq!(Subject::of(&node), None);
        node.metadata.name = Some("gpu-1".into());
        let expected = json!({"apiVersion": "v1", "kind": "Node", "name": "gpu-1"});
        assert_eq!(json!(Subject::of(&node)), expected);
    }

    #[test]
    fn a_dynamic_object_is_named_by_its_run_time_type() {
        let resource = ApiResource::erase::<Deployment>(&());
        let object = DynamicObject::new("web", &resource).within("shop");
        assert_eq!(
            json!(Subject::of_dynamic(&object, &resource)),
            json!({"apiVersion": "apps/v1", "kind": "Deployment", "namespace": "shop", "name": "web"}),
        );
    }
}
