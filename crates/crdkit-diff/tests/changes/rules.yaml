# `schema` is that of `.spec`, and `old` and `new` are its rules. `status: true` makes it the status.

- {schema: &number {type: integer}, old: [self <= 10], new: [self <= 5], then: [witnessed, undecided]}
- {schema: *number, old: [], new: [self != 42], then: [witnessed, safe]}
- {schema: *number, old: [self <= 10], new: ["self<=10 // reworded"], then: [safe, safe]}
- {schema: &text {type: string, maxLength: 63}, old: ["self in ['a', 'b']"], new: ["self == 'a'"], then: [witnessed, undecided]}
- {schema: *text, old: ["self == 'a  b'"], new: ["self == 'a b'"], then: [witnessed, witnessed]}
- {schema: *text, old: [], new: ["!self.endsWith('.local')"], then: [witnessed, safe]}
- {schema: *text, old: [], new: [self.size() < 20], then: [witnessed, safe]}
- {schema: *text, old: ["self.matches('^[a-z_]{4,}$')"], new: ["self.matches('^[a-z]{4,}$')"], then: [witnessed, undecided]}
- {schema: *text, old: [isIP(self)], new: [isIP(self) && ip(self).family() == 4], then: [witnessed, undecided]}
- {schema: {type: string, format: duration}, old: [], new: ["self >= duration('90s')"], then: [witnessed, safe]}

# Across fields
- schema: &range {type: object, properties: {min: *number, max: *number}}
  old: []
  new: ["!has(self.min) || !has(self.max) || self.min <= self.max"]
  then: [witnessed, safe]
- schema:
    type: object
    required: [type]
    properties:
      type: {type: string, enum: [Local, Remote]}
      local: {type: object}
      remote: {type: object, required: [host], properties: {host: {type: string, format: hostname}, port: *number}}
  old: [&local "(self.type == 'Local') == has(self.local)", &remote "(self.type == 'Remote') == has(self.remote)"]
  new: [*local, *remote, "!has(self.remote) || has(self.remote.port)"]
  then: [witnessed, safe]
- schema: &ports
    type: array
    maxItems: 8
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [name]
    items: {type: object, required: [name, port], properties: {name: {<<: *text, pattern: "^[a-z]{2,}$"}, port: *number}}
  old: []
  new: ["self.all(a, self.exists_one(b, a.port == b.port))"]
  then: [witnessed, safe]
- schema: {type: object, maxProperties: 8, additionalProperties: *text}
  old: []
  new: ["self.all(key, !key.startsWith('k8s.io/'))"]
  then: [witnessed, safe]
- schema:
    type: array
    maxItems: 8
    items:
      type: object
      required: [protocol]
      properties:
        protocol: *text
        tls: {type: object, properties: {mode: {type: string, enum: [Terminate, Passthrough], default: Terminate}}}
  old: []
  new: ["self.all(l, l.protocol != 'HTTPS' || !has(l.tls) || l.tls.mode == 'Terminate')"]
  then: [witnessed, safe]
- schema: *text
  old: [&rooted "self.startsWith('/v1/')", &json "self.endsWith('.json')"]
  new: [*rooted, *json, "!self.contains('//')"]
  then: [witnessed, safe]

# Updates
- {schema: *text, old: [], new: [self == oldSelf], then: [witnessed, safe]}
- {schema: *number, old: [self >= oldSelf], new: [self == oldSelf], then: [witnessed, undecided]}
- {schema: *range, old: [], new: ["!has(oldSelf.min) || has(self.min)"], then: [witnessed, safe]}
- {schema: *ports, old: [], new: ["oldSelf.all(port, port in self)"], then: [witnessed, safe]}
- schema: *number
  old: []
  new: [{rule: "oldSelf.hasValue() || self == 0", optionalOldSelf: true, message: starts at 0}]
  then: [witnessed, safe]

# The status subresource
- {status: true, schema: *number, old: [], new: [self >= 0], then: [witnessed, safe]}
- {status: true, schema: *number, old: [], new: [self >= oldSelf], then: [witnessed, safe]}
