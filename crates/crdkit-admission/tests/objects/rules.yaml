# Where rules run, and where they report.
properties:
  spec:
    type: object
    x-kubernetes-validations: [{rule: "!has(self.labels) || !('a/b' in self.labels)", fieldPath: ".labels['a/b']"}]
    properties:
      labels: {type: object, additionalProperties: &short {type: string, nullable: true, x-kubernetes-validations: [{rule: size(self) < 3}]}}
      names: {type: array, maxItems: 2, items: *short}
      two words: *short
  inner:
    type: object
    x-kubernetes-embedded-resource: true
    x-kubernetes-preserve-unknown-fields: true
    x-kubernetes-validations: [{rule: "self.kind == 'Pod' && self.metadata.name == 'a'"}]
  untyped: {x-kubernetes-preserve-unknown-fields: true, properties: {name: *short}}
cases:
  - {new: {spec: {labels: {a: null, b: b}, names: [a, null]}}}
  - {new: {spec: {labels: {a: long}, names: [a, long], two words: long}}, refused: [/spec/labels/a, /spec/names/1, /spec/two words]}
  - {new: {spec: {labels: {a/b: a}}}, refused: [/spec/labels/a~1b]}
  - {new: {inner: {apiVersion: v1, kind: Pod, metadata: {name: a}}}}
  - {new: {inner: {apiVersion: v1, kind: Pod, metadata: {name: b}}}, refused: [/inner]}
  # No rule runs below a node without a type, nor after a size limit has failed.
  - {new: {untyped: {name: long}}}
  - {new: {spec: {names: [a, b, long]}}, refused: [/spec/names]}
---
# Transition rules.
properties:
  fixed: &fixed {type: integer, nullable: true, x-kubernetes-validations: [{rule: self == oldSelf}]}
  rising: {type: integer, x-kubernetes-validations: [{rule: self > oldSelf.orValue(0), optionalOldSelf: true}]}
  byKey: {type: object, additionalProperties: *fixed}
  keyed:
    type: array
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [name]
    items: {type: object, required: [name], properties: {name: {type: string}, fixed: *fixed}}
cases:
  - {new: {fixed: 1, rising: 1}}
  - {new: {rising: 0}, refused: [/rising]}
  - {old: {fixed: 1}, new: {fixed: 2}, refused: [/fixed]}
  - {old: {fixed: null}, new: {fixed: 2}}
  - {old: {fixed: 1}, new: {fixed: null}}
  - {old: {byKey: {a: 1}}, new: {byKey: {a: 2, b: 2}}, refused: [/byKey/a]}
  - {old: {keyed: [{name: a, fixed: 1}]}, new: {keyed: [{name: b, fixed: 2}, {name: a, fixed: 1}]}}
  - {old: {keyed: [{name: a, fixed: 1}]}, new: {keyed: [{name: b}, {name: a, fixed: 2}]}, refused: [/keyed/1/fixed]}
  # A rule that uses oldSelf is never ratcheted.
  - {old: {rising: 1}, new: {rising: 1}, refused: [/rising]}
---
# Ratcheting.
properties:
  small: &small {type: integer, x-kubernetes-validations: [{rule: 10 / self > 5}]}
  atomic: {type: array, items: *small}
  other: {type: integer}
cases:
  - {old: {small: 5}, new: {small: 5, other: 1}}
  - {old: {small: 5}, new: {small: 4}, refused: [/small]}
  - {old: {atomic: [5]}, new: {atomic: [5], other: 1}}
  - {old: {atomic: [5]}, new: {atomic: [5, 1]}, refused: [/atomic/0]}
  # An error is not ratcheted.
  - {old: {small: 0}, new: {small: 0, other: 1}, refused: [/small]}
---
# Nor is a rule on the kind.
properties:
  kind: {type: string, x-kubernetes-validations: [{rule: "self == 'Gadget'"}]}
cases:
  - {old: {}, new: {}, refused: [/kind]}
