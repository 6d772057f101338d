# Types
- {rule: {rule: "self.labels.all(key, key != '')", messageExpression: "self.labels['a']"}}
- {rule: {rule: self.other == 1}, refused: /rule}
- {rule: {rule: self.labels}, refused: /rule}
- {rule: {rule: "true", messageExpression: size(self.labels)}, refused: /messageExpression}
- field: {x-kubernetes-preserve-unknown-fields: true, x-kubernetes-validations: [{rule: "true"}]}
  refused: /x-kubernetes-validations/0/rule
- root: {x-kubernetes-validations: [{rule: "self.kind != self.metadata.generateName"}]}
- {root: {x-kubernetes-validations: [{rule: has(self.metadata.labels)}]}, refused: /x-kubernetes-validations/0/rule}
- root: {type: null, x-kubernetes-preserve-unknown-fields: true, x-kubernetes-validations: [{rule: "true"}]}
  refused: /x-kubernetes-validations/0/rule

# Only a rule that is already stored may use the newest library.
- {rule: &newest {rule: "[1].reverse() == [1]"}, refused: /rule}
- {rule: {<<: *newest, message: changed}, stored: {rule: *newest}}

# oldSelf
- {rule: {rule: oldSelf.hasValue(), optionalOldSelf: true}}
- {rule: {rule: oldSelf.hasValue()}, refused: /rule}
- {rule: {rule: "true", optionalOldSelf: false}, refused: /optionalOldSelf}
- field: {type: object, x-kubernetes-map-type: atomic, properties: {count: &fixed {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}}}
- {field: {type: array, maxItems: 1, items: *fixed}, refused: /items/x-kubernetes-validations/0/rule}
- {field: {type: string, items: *fixed}, refused: /items/x-kubernetes-validations/0/rule}
- field:
    type: array
    maxItems: 1
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [count]
    items: {type: object, required: [count], properties: {count: *fixed}}

# This rule costs 10 each time, and may cost 10 million over all the values that it can meet.
- field: {type: array, maxItems: 1000000, items: &ten {type: integer, x-kubernetes-validations: [&rule {rule: self + self + self + self + self > 0}]}}
- &costly
  field: &too_many {type: array, maxItems: 1000001, items: *ten}
  refused: /items/x-kubernetes-validations/0/rule
- {field: *too_many, stored: {field: *too_many}}
- {<<: *costly, stored: {field: {type: array, items: *ten}}}
- field: {type: object, maxProperties: 1000, additionalProperties: {type: array, maxItems: 1001, items: *ten}}
  refused: /additionalProperties/items/x-kubernetes-validations/0/rule

# Without a bound, that is as many values as fit in a request, and required fields take room.
- field: {type: array, items: {type: object, properties: {count: {type: integer}}, x-kubernetes-validations: &rules [{rule: self.count + self.count + self.count + 1 > 0}]}}
  refused: /items/x-kubernetes-validations/0/rule
- field: {type: array, items: {type: object, required: [count], properties: {count: {type: integer}}, x-kubernetes-validations: *rules}}

# All the rules of a schema may cost ten times as much as one.
- field: {type: array, maxItems: 1000000, items: {type: integer, x-kubernetes-validations: [*rule, *rule, *rule, *rule, *rule, *rule, *rule, *rule, *rule, *rule]}}
- field: {type: array, maxItems: 1000000, items: {type: integer, x-kubernetes-validations: [*rule, *rule, *rule, *rule, *rule, *rule, *rule, *rule, *rule, *rule, *rule]}}
  root: {}
  refused: ""

# A default is checked as an update that changes nothing, and as a create.
- {field: {<<: *ten, default: 1}}
- {field: {<<: *ten, default: 0}, refused: /default}
- {field: {type: integer, default: 1, x-kubernetes-validations: [{rule: self != oldSelf}]}, refused: /default}
- {field: {type: integer, default: 1, x-kubernetes-validations: [{rule: oldSelf.hasValue(), optionalOldSelf: true}]}, refused: /default}
