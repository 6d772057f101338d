# Edits to examples/manifests/snapshotcontent.yaml. tests/src/cases.rs describes the keys.
# Every outcome is kube-apiserver 1.34.3's, which `cargo xtask e2e` confirms.

- {name: another form of handle, set: {/spec/source/snapshotHandle: "s3://bucket/key"}}
- {name: an empty reference, set: {/spec/snapshotRef: {namespace: "", name: "", uid: ""}}}

- {name: an empty handle, length: {/spec/source/snapshotHandle: 0}, refused: /spec/source/snapshotHandle}
- {name: no spec, remove: [/spec], refused: /spec}
- {name: no source, remove: [/spec/source], refused: /spec/source}
- {name: no handle, remove: [/spec/source/snapshotHandle], refused: /spec/source/snapshotHandle}
- {name: no snapshotRef, remove: [/spec/snapshotRef], refused: /spec/snapshotRef}
- {name: no namespace, remove: [/spec/snapshotRef/namespace], refused: /spec/snapshotRef/namespace}
- {name: no name, remove: [/spec/snapshotRef/name], refused: /spec/snapshotRef/name}

- name: a SnapshotContent cannot pass to another Snapshot
  request: update
  set: {/spec/snapshotRef/name: other}
  refused: ""
  saying: spec is immutable
- name: a null is no change
  request: update
  set: {/spec/snapshotRef/uid: null}
  stored: {/metadata/generation: 1}

- name: a confirmed handle
  request: status
  set: {/status: {snapshotHandle: anything}}
  stored: {/status/snapshotHandle: anything}
