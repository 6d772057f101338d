# `old` and `new` are the schema of `.spec`. `then` is the outcome from old to new, and back again.

# Fields
- {old: {type: object, properties: &a {a: &text {type: string}}}, new: {type: object}, then: [witnessed, safe]}
- old: {type: array, items: {type: object, properties: {a.b: *text}}}
  new: {type: array, items: {type: object}}
  then: [witnessed, safe]
- {old: {type: object, properties: *a}, new: {type: object, properties: *a, required: [a]}, then: [witnessed, safe]}
- {old: {type: object}, new: {type: object, properties: *a, required: [a]}, then: [witnessed, witnessed]}
- {old: {type: object}, new: {type: object, properties: &defaulted {a: {type: string, default: x}}, required: [a]}, then: [safe, witnessed]}
- {old: {type: object, properties: *defaulted}, new: {type: object, properties: *defaulted, required: [a]}, then: [safe, safe]}
- old: {type: object, maxProperties: 1, required: [b], properties: {b: *text}}
  new: {type: object, maxProperties: 1, required: [b], properties: {<<: *defaulted, b: *text}}
  then: [witnessed, breaking]
- {old: {type: string, description: Old.}, new: {type: string, description: New., nullable: false}, then: [safe, safe]}

# Types, defaults and nulls
- {old: *text, new: {type: integer}, then: [witnessed, witnessed]}
- {old: {type: number}, new: {type: integer}, then: [witnessed, breaking]}
- {old: {x-kubernetes-int-or-string: true}, new: *text, then: [witnessed, breaking]}
- {old: {type: integer, default: 1}, new: {type: integer, default: 2}, then: [witnessed, witnessed]}
- {old: {type: integer}, new: {type: integer, default: 2}, then: [witnessed, witnessed]}
- {old: {type: string, nullable: true}, new: *text, then: [witnessed, safe]}
- {old: {type: array, items: {type: string, nullable: true}}, new: {type: array, items: *text}, then: [witnessed, safe]}
- {old: {type: string, enum: [a]}, new: {type: string, enum: [a], nullable: true}, then: [witnessed, breaking]}

# Unknown fields and maps
- {old: &free {type: object, x-kubernetes-preserve-unknown-fields: true}, new: {type: object}, then: [witnessed, safe]}
- {old: *free, new: {<<: *free, properties: *a}, then: [witnessed, breaking]}
- {old: *free, new: {<<: *free, x-kubernetes-embedded-resource: true}, then: [witnessed, undecided]}
- {old: &map {type: object, additionalProperties: *text}, new: {type: object}, then: [witnessed, safe]}
- {old: *free, new: {<<: *free, additionalProperties: *text}, then: [witnessed, undecided]}
- {old: *map, new: {type: object, additionalProperties: {type: string, maxLength: 2}}, then: [witnessed, safe]}

# List and map types
- {old: &list {type: array, items: *text}, new: &set {type: array, items: *text, x-kubernetes-list-type: set}, then: [witnessed, breaking]}
- {old: *list, new: {<<: *list, x-kubernetes-list-type: atomic}, then: [none, none]}
- old: &ports
    type: array
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [name, port]
    items: &port {type: object, required: [name, port], properties: {name: &name {type: string, pattern: "^[a-z]{3,}$"}, port: {type: integer, minimum: 80}}}
  new: {<<: *ports, x-kubernetes-list-map-keys: [port]}
  then: [witnessed, breaking]
- {old: *map, new: {<<: *map, x-kubernetes-map-type: atomic}, then: [breaking, breaking]}

# Enums
- {old: {type: string, enum: [A, B]}, new: {type: string, enum: [A]}, then: [witnessed, safe]}
- {old: *text, new: {type: string, enum: [a]}, then: [witnessed, safe]}
- {old: {type: string, enum: [A, B]}, new: {type: string, enum: [B, A], maxLength: 1}, then: [safe, safe]}
- {old: {type: string, enum: [A, BB]}, new: {type: string, enum: [A, BB], maxLength: 1}, then: [witnessed, safe]}

# Bounds and sizes
- {old: {type: integer, maximum: 10}, new: {type: integer, maximum: 5}, then: [witnessed, safe]}
- {old: {type: integer}, new: {type: integer, minimum: -5}, then: [witnessed, safe]}
- {old: {type: number, minimum: 0}, new: {type: number, minimum: 0, exclusiveMinimum: true}, then: [witnessed, safe]}
- {old: {type: number, maximum: 0.75}, new: {type: number, maximum: 0.5}, then: [witnessed, safe]}
- {old: {type: integer, minimum: 1}, new: {type: integer, minimum: 0, exclusiveMinimum: true}, then: [safe, safe]}
- {old: {type: integer, multipleOf: 2}, new: {type: integer, multipleOf: 4}, then: [witnessed, safe]}
- {old: *text, new: {type: string, minLength: 1}, then: [witnessed, safe]}
- {old: *name, new: {<<: *name, minLength: 3}, then: [safe, safe]}
- {old: &code {type: string, pattern: "^x(-[0-9])*$"}, new: {<<: *code, maxLength: 5}, then: [witnessed, safe]}
- {old: {type: string, format: uri}, new: {type: string, format: uri, maxLength: 24}, then: [witnessed, safe]}
- {old: *list, new: {<<: *list, minItems: 1}, then: [witnessed, safe]}
- {old: *set, new: {<<: *set, maxItems: 3}, then: [witnessed, safe]}
- {old: *ports, new: {<<: *ports, maxItems: 2}, then: [witnessed, safe]}
- {old: *map, new: {<<: *map, maxProperties: 1}, then: [witnessed, safe]}
- {old: {type: object, properties: *a}, new: {type: object, properties: *a, minProperties: 1}, then: [witnessed, safe]}

# Patterns and formats
- {old: *text, new: *name, then: [witnessed, safe]}
- {old: {type: string, pattern: "^[a-z0-9]+$"}, new: {type: string, pattern: "^[a-z][a-z0-9]*$"}, then: [witnessed, undecided]}
- {old: {type: string, format: ipv4}, new: {type: string, format: ipv4, pattern: "^10"}, then: [witnessed, safe]}
- {old: *text, new: {type: string, format: date-time}, then: [witnessed, safe]}
- {old: {type: string, format: uuid}, new: {type: string, format: uuid4}, then: [witnessed, safe]}
- {old: {type: string, format: ipv4}, new: {type: string, format: ipv6}, then: [witnessed, witnessed]}
- {old: *text, new: {type: string, format: not-enforced}, then: [safe, safe]}

# Branches
- old: &either {type: object, properties: {a: *text, b: *text}}
  new: {<<: *either, oneOf: [{required: [a]}, {required: [b]}]}
  then: [witnessed, safe]
- {old: {type: string, anyOf: [{format: ipv4}, {format: ipv6}]}, new: {type: string, anyOf: [{format: ipv4}]}, then: [witnessed, safe]}
- {old: *text, new: {type: string, not: {enum: [reserved]}}, then: [witnessed, safe]}
- {old: {type: string, maxLength: 1}, new: {type: string, maxLength: 1, allOf: [{maxLength: 2}]}, then: [undecided, safe]}
