# Types.
properties:
  count: {type: integer, format: int32}
  port: {x-kubernetes-int-or-string: true}
  day: {type: string, format: date}
cases:
  - {new: {count: 1.0, port: http}}
  - {new: {count: 2147483648, port: 80}}
  - {new: {count: 1.5, port: true, day: soon}, refused: [/count, /port, /day]}
  - {new: {count: 9223372036854775808}, refused: [/count]}
  # A format turns the type check off for lists.
  - {new: {day: []}}
---
# Numbers. A whole number meets a bound that has been cut to a whole number.
properties:
  low: {type: number, minimum: 1.5}
  high: {type: number, maximum: 3, exclusiveMaximum: true}
  half: {type: number, multipleOf: 0.5}
  third: {type: integer, multipleOf: 3}
cases:
  - {new: {low: 1, high: 2.9, half: 1.5, third: -6}}
  - {new: {low: 1.2, high: 3, half: 1.2, third: 4}, refused: [/low, /high, /half, /third]}
  - {new: {half: 2}, refused: [/half]}
---
# Sizes, patterns and enums.
properties:
  text: {type: string, minLength: 2, maxLength: 3, pattern: '\d'}
  list: {type: array, minItems: 1, maxItems: 2, items: {type: string, nullable: true, enum: [a]}}
  map: {type: object, minProperties: 1, additionalProperties: {type: string}}
cases:
  - {new: {text: éé1, list: [a, a], map: {a: b}}}
  - {new: {text: "1", list: [], map: {a: null}}, refused: [/text, /list, /map]}
  - {new: {text: ٣٣, list: [b, null]}, refused: [/text, /list/0, /list/1]}
---
# Branches.
properties:
  spec:
    type: object
    properties: {a: {type: integer}, b: {type: integer}}
    oneOf: [{required: [a]}, {required: [b]}]
    allOf: [{properties: {a: {minimum: 1}}}]
    not: {required: [b], properties: {b: {enum: [7]}}}
cases:
  - {new: {spec: {a: 1}}}
  - {new: {spec: {a: 0}}, refused: [/spec/a]}
  - {new: {spec: {a: 1, b: 1}}, refused: [/spec]}
  - {new: {spec: {b: 7}}, refused: [/spec]}
  - {new: {spec: {}}, refused: [/spec, /spec/a]}
---
# List types. Keys are compared after defaulting.
properties:
  set: {type: array, x-kubernetes-list-type: set, items: {type: string}}
  ports:
    type: array
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [port, protocol]
    items:
      type: object
      required: [port]
      properties: {port: {type: integer}, protocol: {type: string, default: TCP}}
cases:
  - {new: {set: [a, b], ports: [{port: 1}, {port: 1, protocol: UDP}]}}
  - {new: {set: [a, b, a], ports: [{port: 1}, {port: 1, protocol: TCP}]}, refused: [/set/2, /ports/1]}
---
# The scale subresource.
properties:
  spec: {type: object, properties: {replicas: {type: integer}}}
subresources: {scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}}
cases:
  - {new: {spec: {replicas: 0}}}
  - {new: {spec: {replicas: -1}}, refused: [/spec/replicas]}
