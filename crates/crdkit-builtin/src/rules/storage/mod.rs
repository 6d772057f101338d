//! Persistent volumes, claims, and the classes and drivers behind them.

mod claim;
mod class;
mod sources;
mod volume;

pub use claim::{claim, claim_spec};
pub use class::{csi_driver, storage_class, volume_attributes_class};
pub use sources::shared_source;
pub use volume::persistent_volume;

use crate::vocabulary::*;

/// What a volume and a claim must agree on, and so spell alike.
fn terms(spec: At) {
    let modes = spec.required("accessModes");
    modes.all_of(&["ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"]);
    let mut for_one_pod = modes.items().iter().map(|mode| mode.text() == "ReadWriteOncePod");
    let is_mixed = for_one_pod.next().is_some_and(|first| for_one_pod.any(|other| other != first));
    modes.must(!is_mixed, "not have ReadWriteOncePod beside another mode");
    spec.filled("storageClassName").is(DnsSubdomain);
    spec.at("volumeMode").one_of(&["Filesystem", "Block"]);
}
