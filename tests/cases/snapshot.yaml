# Edits to examples/manifests/snapshot.yaml. tests/src/cases.rs describes the keys.
# Every outcome is kube-apiserver 1.34.3's, which `cargo xtask e2e` confirms.

- {name: the shortest checkpointID, length: {/spec/checkpointID: 1}}
- {name: the longest checkpointID, length: {/spec/checkpointID: 253}}
- {name: a pinned pod, set: {/spec/source/podRef/uid: "1"}, stored: {/spec/source/podRef/uid: "1"}}

- {name: an empty checkpointID, length: {/spec/checkpointID: 0}, refused: /spec/checkpointID}
- {name: too long a checkpointID, length: {/spec/checkpointID: 254}, refused: /spec/checkpointID}
- {name: an empty pod name, length: {/spec/source/podRef/name: 0}, refused: /spec/source/podRef/name}
- {name: no spec, remove: [/spec], refused: /spec}
- {name: no checkpointID, remove: [/spec/checkpointID], refused: /spec/checkpointID}
- {name: no source, remove: [/spec/source], refused: /spec/source}
- {name: no podRef, remove: [/spec/source/podRef], refused: /spec/source/podRef}
- {name: no pod name, remove: [/spec/source/podRef/name], refused: /spec/source/podRef/name}

- name: a Snapshot cannot move to another pod
  request: update
  set: {/spec/source/podRef/name: worker-1}
  refused: ""
  saying: spec is immutable
- name: a pod cannot be pinned later
  request: update
  set: {/spec/source/podRef/uid: "1"}
  refused: ""
  saying: spec is immutable
- name: a null is no change
  request: update
  set: {/spec/source/podRef/uid: null}
  stored: {/metadata/generation: 1}
- name: metadata stays writable
  request: update
  set: {/metadata/labels: {team: serving}}
  stored: {/metadata/labels/team: serving}

- name: a status update binds, and leaves the spec alone
  request: status
  set: {/status: {boundSnapshotContentName: held}, /spec/checkpointID: other}
  stored: {/status/boundSnapshotContentName: held, /spec/checkpointID: ckpt-1}
