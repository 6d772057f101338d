//! How a Snapshot and a SnapshotContent point at each other.

use super::{
    Snapshot, SnapshotContent, SnapshotContentSource, SnapshotContentSpec, SnapshotHandle,
    SnapshotReference,
};

impl SnapshotReference {
    /// Refers to `snapshot`, pinning its UID if it has one. `None` if it has no name or namespace.
    pub fn of(snapshot: &Snapshot) -> Option<Self> {
        let metadata = &snapshot.metadata;
        Some(Self {
            namespace: metadata.namespace.clone()?,
            name: metadata.name.clone()?,
            uid: metadata.uid.clone(),
        })
    }

    /// Whether this names `snapshot`, and not an earlier Snapshot of the same name.
    pub fn refers_to(&self, snapshot: &Snapshot) -> bool {
        let metadata = &snapshot.metadata;
        // To Go clients an empty UID is no UID.
        let pinned_uid = self.uid.as_ref().filter(|uid| !uid.is_empty());
        metadata.namespace.as_ref() == Some(&self.namespace)
            && metadata.name.as_ref() == Some(&self.name)
            && pinned_uid.is_none_or(|uid| metadata.uid.as_ref() == Some(uid))
    }
}

impl SnapshotContent {
    /// The record of `snapshot`'s artifact. `None` if the Snapshot has no name or namespace.
    ///
    /// `name` must be unique in the cluster, as one made from the Snapshot's UID is.
    pub fn for_snapshot(name: &str, snapshot: &Snapshot, handle: &SnapshotHandle) -> Option<Self> {
        let spec = SnapshotContentSpec {
            snapshot_ref: SnapshotReference::of(snapshot)?,
            source: SnapshotContentSource { snapshot_handle: handle.to_string() },
        };
        Some(Self::new(name, spec))
    }
}

impl Snapshot {
    /// Name of the SnapshotContent that this Snapshot's status points at.
    pub fn bound_content_name(&self) -> Option<&str> {
        self.status.as_ref()?.bound_snapshot_content_name.as_deref()
    }

    /// Whether this Snapshot and `content` each point at the other.
    ///
    /// One direction proves nothing: whoever can write a Snapshot's status can name any content.
    pub fn is_bound_to(&self, content: &SnapshotContent) -> bool {
        self.bound_content_name().is_some_and(|name| content.metadata.name.as_deref() == Some(name))
            && content.spec.snapshot_ref.refers_to(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::v1alpha1::SnapshotSpec;

    fn is_bound_after(change: impl FnOnce(&mut Snapshot, &mut SnapshotContent)) -> bool {
        let mut snapshot = Snapshot::new("warm", SnapshotSpec::new("c", "p"));
        snapshot.metadata.namespace = Some("inference".into());
        snapshot.metadata.uid = Some("1".into());
        snapshot.status.get_or_insert_default().bound_snapshot_content_name = Some("held".into());
        let handle = "pvc://inference/models/base/c/versions/1".parse().unwrap();
        let mut content = SnapshotContent::for_snapshot("held", &snapshot, &handle).unwrap();
        change(&mut snapshot, &mut content);
        snapshot.is_bound_to(&content)
    }

    #[test]
    fn binding_needs_both_directions() {
        assert!(is_bound_after(|_, _| {}));
        assert!(!is_bound_after(|snapshot, _| snapshot.status = None));
        assert!(!is_bound_after(|_, content| content.metadata.name = Some("other".into())));
        assert!(!is_bound_after(|_, content| content.spec.snapshot_ref.name = "other".into()));
        assert!(!is_bound_after(|_, content| content.spec.snapshot_ref.namespace = "other".into()));
    }

    #[test]
    fn a_uid_counts_only_where_it_is_pinned() {
        assert!(!is_bound_after(|snapshot, _| snapshot.metadata.uid = Some("2".into())));
        assert!(is_bound_after(|_, content| content.spec.snapshot_ref.uid = None));
        assert!(is_bound_after(|_, content| content.spec.snapshot_ref.uid = Some(String::new())));
    }

    #[test]
    fn a_snapshot_without_a_namespace_cannot_be_referred_to() {
        assert_eq!(
            SnapshotReference::of(&Snapshot::new("warm", SnapshotSpec::new("c", "p"))),
            None
        );
    }
}
