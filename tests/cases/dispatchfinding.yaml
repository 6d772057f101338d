# Edits to examples/manifests/dispatchfinding.yaml. tests/src/cases.rs describes the keys.
# Every outcome is kube-apiserver 1.34.3's, which `cargo xtask e2e` confirms.

- name: only the required fields
  remove: [/spec/related, /spec/detail, /spec/recommendations, /spec/subject/namespace]
- name: any category, and empty strings
  set: {/spec/category: Something else, /spec/summary: "", /spec/subject/name: ""}
- name: Go's nulls are dropped
  set: {/spec/related: null, /spec/recommendations: null, /spec/detail: null, /spec/subject/namespace: null}
  dropped: [/spec/related, /spec/recommendations, /spec/detail, /spec/subject/namespace]
- name: a list may repeat an item
  set: {/spec/recommendations: [Wait., Wait.]}
- name: a status is dropped on create
  set: {/status: {firstSeen: "2026-01-01T00:00:00Z"}}
  dropped: [/status]

- {name: an unknown severity, set: {/spec/severity: fatal}, refused: /spec/severity}
- {name: an unknown field, set: {/spec/sumary: typo}, refused: /spec/sumary}
- {name: a null item, set: {/spec/recommendations: [null]}, refused: /spec/recommendations/0}
- {name: no spec, remove: [/spec], refused: /spec}
- {name: no severity, remove: [/spec/severity], refused: /spec/severity}
- {name: no category, remove: [/spec/category], refused: /spec/category}
- {name: no summary, remove: [/spec/summary], refused: /spec/summary}
- {name: no subject, remove: [/spec/subject], refused: /spec/subject}
- {name: no apiVersion of the subject, remove: [/spec/subject/apiVersion], refused: /spec/subject/apiVersion}
- {name: no kind of the subject, remove: [/spec/subject/kind], refused: /spec/subject/kind}
- {name: no name of a related object, remove: [/spec/related/0/name], refused: /spec/related/0/name}

- name: the spec is mutable
  request: update
  set: {/spec/severity: critical}
  stored: {/spec/severity: critical, /metadata/generation: 2}

- name: a sighting with an offset and a fraction
  request: status
  set: {/status: {firstSeen: null, lastSeen: "2026-01-01T02:00:00.5+02:00"}}
  stored: {/status: {lastSeen: "2026-01-01T02:00:00.5+02:00"}}
- name: a sighting in lower case
  request: status
  set: {/status: {lastSeen: "2026-01-01t00:00:00z"}}
- name: a date is not a time
  request: status
  set: {/status: {firstSeen: "2026-01-01"}}
  refused: /status/firstSeen
