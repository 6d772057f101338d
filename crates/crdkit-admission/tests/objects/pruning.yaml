# Unknown fields.
properties:
  closed: {type: object}
  open:
    type: object
    x-kubernetes-preserve-unknown-fields: true
    properties: {closed: {type: object}}
  any: {type: object, additionalProperties: true}
cases:
  - {new: {other: 1, closed: {a: null}}, refused: [/other, /closed/a]}
  - {new: {open: {a: {b: null}}}, stored: {open: {a: {b: null}}}}
  - {new: {open: {closed: {a: 1}}}, refused: [/open/closed/a]}
  - {new: {any: {a: [1]}}}
  - {new: {any: {a: [{b: 1}]}}, refused: [/any/a/0/b]}
---
# Nulls and defaults.
properties:
  spec:
    type: object
    required: [filled]
    properties:
      plain: {type: string}
      kept: {type: string, nullable: true, default: a}
      filled: {type: string, default: b}
      nested: {type: object, default: {}, properties: {inner: {type: integer, default: 1}}}
  list: {type: array, items: {type: string}}
  filledList: {type: array, items: {type: string, default: c}}
  map: {type: object, additionalProperties: {type: string}}
cases:
  - {new: {}, stored: {spec: null}}
  - new: {spec: {plain: null, kept: null, filled: null}}
    stored: {spec: {kept: null, filled: b, nested: {inner: 1}}}
  - {new: {list: [null]}, refused: [/list/0]}
  - {new: {filledList: [null], map: {a: null}}, stored: {filledList: [c], map: {}}}
---
# A create drops the status, but only after looking for unknown fields in it.
properties:
  status: {type: object, properties: {count: {type: integer}}}
subresources: {status: {}}
cases:
  - {new: {status: {count: many}}, stored: {status: null}}
  - {new: {status: {other: 1}}, refused: [/status/other]}
