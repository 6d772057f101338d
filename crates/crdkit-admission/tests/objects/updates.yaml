# Ratcheting.
properties:
  spec:
    type: object
    required: [needed]
    properties: {needed: {type: string}, small: {type: integer, maximum: 1}, other: {type: integer}}
  atomic: {type: array, items: {type: integer, maximum: 1}}
  keyed:
    type: array
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [name]
    items: {type: object, required: [name], properties: {name: {type: string}, small: {type: integer, maximum: 1}}}
  set: {type: array, x-kubernetes-list-type: set, items: {type: integer}}
  open: {type: object, x-kubernetes-preserve-unknown-fields: true, minProperties: 2}
cases:
  - {old: {spec: {needed: a, small: 5}}, new: {spec: {needed: b, small: 5}}}
  - {old: {spec: {needed: a, small: 5}}, new: {spec: {needed: a, small: 4}}, refused: [/spec/small]}
  - {old: {spec: {other: 1, gone: 1}}, new: {spec: {other: 1}}}
  - {old: {spec: {other: 1}}, new: {spec: {other: 2}}, refused: [/spec/needed]}
  - {old: {atomic: [5]}, new: {atomic: [5]}}
  - {old: {atomic: [5]}, new: {atomic: [5, 1]}, refused: [/atomic/0]}
  - {old: {keyed: [{name: a, small: 5}]}, new: {keyed: [{name: b}, {name: a, small: 5}]}}
  - {old: {keyed: [{name: a, small: 5}]}, new: {keyed: [{name: b, small: 5}]}, refused: [/keyed/0/small]}
  # One stored repeat turns the list check off everywhere.
  - {old: {keyed: [{name: a}, {name: a}]}, new: {set: [1, 1]}}
  - {old: {set: [1]}, new: {set: [1, 1]}, refused: [/set/1]}
  # An object with a field that has no schema never counts as unchanged.
  - {old: {open: {a: 1}}, new: {open: {a: 1}}, refused: [/open]}
---
# What each subresource may change.
properties:
  spec: {type: object, properties: {small: {type: integer, maximum: 1}}}
  status: {type: object, properties: {small: {type: integer, maximum: 1}}}
subresources: {status: {}}
cases:
  - old: {spec: {small: 0}, status: {small: 0}}
    new: {spec: {small: 1}, status: {small: 5}}
    stored: {spec: {small: 1}, status: {small: 0}, metadata: {name: a, generation: 2}}
  - status: true
    old: {spec: {small: 0}, status: {small: 0}}
    new: {spec: {small: 5}, status: {small: 1}}
    stored: {spec: {small: 0}, status: {small: 1}, metadata: {name: a, generation: 1}}
  - {status: true, old: {}, new: {status: {small: 5}}, refused: [/status/small]}
  - {status: true, old: {}, new: {spec: {other: 1}}, refused: [/spec/other]}
