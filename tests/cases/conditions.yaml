# Cases for both Snapshot and SnapshotContent. tests/src/cases.rs describes the keys.
# Every outcome is kube-apiserver 1.34.3's, which `cargo xtask e2e` confirms.

- name: a condition without its one optional field
  request: status
  set:
    /status: &ready
      conditions:
        - &condition {type: Ready, status: "True", reason: Captured, message: "", lastTransitionTime: "2026-01-01T00:00:00Z"}
  stored: {/status: *ready}
- name: the longest of everything
  request: status
  set: {/status: *ready, /status/conditions/0/observedGeneration: 0}
  length: {/status/conditions/0/type: 316, /status/conditions/0/reason: 1024, /status/conditions/0/message: 32768}
- name: a type of another controller
  request: status
  set: {/status: *ready, /status/conditions/0/type: example.com/Replicated}
- {name: Go's empty status, request: status, set: {/status: {}}, stored: {/status: {}}}
- {name: a null status, request: status, set: {/status: null}}
- {name: Go's nil list, request: status, set: {/status: {conditions: null}}, stored: {/status: {}}}

- name: two conditions of one type
  request: status
  set: {/status: {conditions: [*condition, *condition]}}
  refused: /status/conditions/1
- name: an unknown status
  request: status
  set: {/status: *ready, /status/conditions/0/status: Maybe}
  refused: /status/conditions/0/status
- name: a reason of two words
  request: status
  set: {/status: *ready, /status/conditions/0/reason: Not yet}
  refused: /status/conditions/0/reason
- name: a type of two words
  request: status
  set: {/status: *ready, /status/conditions/0/type: Not ready}
  refused: /status/conditions/0/type
- name: a negative generation
  request: status
  set: {/status: *ready, /status/conditions/0/observedGeneration: -1}
  refused: /status/conditions/0/observedGeneration
- name: Go's zero time
  request: status
  set: {/status: *ready, /status/conditions/0/lastTransitionTime: null}
  refused: /status/conditions/0/lastTransitionTime
- name: an empty reason
  request: status
  set: {/status: *ready}
  length: {/status/conditions/0/reason: 0}
  refused: /status/conditions/0/reason
- name: too long a reason
  request: status
  set: {/status: *ready}
  length: {/status/conditions/0/reason: 1025}
  refused: /status/conditions/0/reason
- name: too long a type
  request: status
  set: {/status: *ready}
  length: {/status/conditions/0/type: 317}
  refused: /status/conditions/0/type
- name: too long a message
  request: status
  set: {/status: *ready}
  length: {/status/conditions/0/message: 32769}
  refused: /status/conditions/0/message
- name: no message
  request: status
  set: {/status: *ready}
  remove: [/status/conditions/0/message]
  refused: /status/conditions/0/message
