# Decoding
- {field: {type: string, example: {any: [1]}, externalDocs: {url: a}, title: A, format: unheard-of}}
- {field: {type: string, readOnly: true}, refused: /readOnly}
- {field: {type: array, items: {type: string, readOnly: true}}}
- {field: {type: object, additionalProperties: {type: object, properties: {a: {type: string, const: a}}}}}
- {field: {type: array, items: {type: string, maxLength: "1"}}, refused: /items/maxLength}
- {field: {type: string, maxLength: 1.5}, refused: /maxLength}
- {field: {type: number, exclusiveMinimum: 0}, refused: /exclusiveMinimum}
- {field: {type: [string, "null"]}, refused: /type}
- {field: {type: object, properties: {a: true}}, refused: /properties/a}
- {field: {type: object, properties: {a: null}}, refused: /properties/a/type}
- {field: {type: object, additionalProperties: []}, refused: /additionalProperties}
- {field: {type: string, items: 1, uniqueItems: false, id: "", default: null, definitions: {}}}

# Keywords
- {field: {type: text}, refused: /type}
- {field: {type: "null"}, refused: /type}
- {field: {type: string, $ref: ""}, refused: /$ref}
- {field: {type: string, $schema: a}, refused: /$schema}
- {field: {type: string, id: a}, refused: /id}
- {field: {type: string, definitions: {a: {}}}, refused: /definitions}
- {field: {type: object, dependencies: {}}, refused: /dependencies}
- {field: {type: object, patternProperties: {a: {}}}, refused: /patternProperties}
- {field: {type: array, items: &text {type: string}, additionalItems: false}, refused: /additionalItems}
- {field: {type: array, items: *text, uniqueItems: true}, refused: /uniqueItems}
- {field: {type: array, items: [*text]}, refused: /items}
- {field: {type: object, properties: &a {a: *text}, additionalProperties: true}}
- {field: {type: object, properties: *a, additionalProperties: false}, refused: /additionalProperties}
- {field: {type: object, properties: *a, additionalProperties: *text}, refused: /additionalProperties}
- {field: {type: object, x-kubernetes-preserve-unknown-fields: false}, refused: /x-kubernetes-preserve-unknown-fields}
- {field: {type: string, pattern: "(?=a)"}, refused: /pattern}
- {field: {type: string, not: {pattern: "["}}, refused: /not/pattern}
- {field: {type: string, minLength: 2, maxLength: -1, multipleOf: 0, enum: [1, 1], required: [a, a]}}

# Structure
- {field: {}, refused: /type}
- {field: {x-kubernetes-preserve-unknown-fields: true}}
- {field: {type: array}, refused: /items}
- {field: {type: array, items: []}, refused: /items}
- {field: {type: array, items: {}}, refused: /items/type}
- {field: {type: object, additionalProperties: {}}, refused: /additionalProperties/type}
- {field: {x-kubernetes-int-or-string: true, x-kubernetes-preserve-unknown-fields: true}, refused: /x-kubernetes-preserve-unknown-fields}

# The root
- {root: {type: null, x-kubernetes-preserve-unknown-fields: true}}
- {root: {type: string}, refused: /type}
- {root: {nullable: true}, refused: /nullable}
- {root: {properties: null, additionalProperties: true}, refused: /additionalProperties}
- {root: {properties: {kind: {type: integer}}}, refused: /properties/kind/type}
- {root: {properties: {kind: {type: string, default: Widget}}}, refused: /properties/kind/default}
- {root: {properties: {metadata: {type: object, example: {}, properties: {name: {type: string, maxLength: 9}}}}}}
- {root: {properties: {metadata: {type: object, description: Metadata.}}}, refused: /properties/metadata/description}
- {root: {properties: {metadata: {type: object, required: []}}}, refused: /properties/metadata/required}
- {root: {properties: {metadata: {type: object, properties: {namespace: *text}}}}, refused: /properties/metadata/properties/namespace}
- {root: {properties: {metadata: {type: object, properties: {name: {type: string, default: a}}}}}, refused: /properties/metadata/properties/name/default}
- {root: {anyOf: [{required: [s]}], maxProperties: 9}}
- {root: {required: [s], maxLength: 1}, version: &status {subresources: {status: {}}}}
- {root: {anyOf: [{required: [s]}]}, version: *status, refused: /schema/openAPIV3Schema/anyOf}
- {root: {enum: []}, version: *status, refused: /schema/openAPIV3Schema/enum}
- {root: {x-kubernetes-map-type: atomic}, version: *status, refused: /schema/openAPIV3Schema/x-kubernetes-map-type}

# Embedded resources
- {field: {type: object, x-kubernetes-embedded-resource: true, properties: {metadata: {type: object, properties: {labels: {type: object}}}}}}
- {field: {type: object, x-kubernetes-embedded-resource: true}, refused: /properties}
- {field: {x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}, refused: /type}
- {field: {type: object, x-kubernetes-embedded-resource: true, properties: *a, additionalProperties: true}, refused: /additionalProperties}
- {field: {type: object, x-kubernetes-embedded-resource: true, properties: {metadata: *text}}, refused: /properties/metadata/type}
- field: {type: object, x-kubernetes-embedded-resource: true, properties: {metadata: {type: object, x-kubernetes-embedded-resource: true, properties: *a}}}
  refused: /properties/metadata/x-kubernetes-embedded-resource

# Branches
- {field: {x-kubernetes-int-or-string: true, anyOf: &both [{type: integer}, {type: string}]}}
- {field: {type: string, allOf: [{anyOf: *both}, {maxLength: 1}]}}
- {field: {x-kubernetes-int-or-string: true, allOf: [{}, {anyOf: *both}]}, refused: /allOf/1/anyOf/0/type}
- {field: {x-kubernetes-int-or-string: true, anyOf: [{type: string}, {type: integer}]}, refused: /anyOf/0/type}
- {field: {x-kubernetes-int-or-string: true, anyOf: [{type: integer, minimum: 1}, {type: string}]}, refused: /anyOf/0/type}
- {field: {type: object, oneOf: [{properties: {undeclared: {minimum: 1}}, additionalProperties: true}]}, refused: /oneOf/0/additionalProperties}
- {field: {type: object, oneOf: [{properties: {undeclared: {minimum: 1}}}, {additionalProperties: false, nullable: false}]}}
- {root: {oneOf: [{properties: {undeclared: {}}}]}, refused: /oneOf/0/properties/undeclared}
- {root: {not: {allOf: [{properties: {s: {items: {}}}}]}}, refused: /not/allOf/0/properties/s/items}
- {field: {type: object, not: {properties: {a: {description: A.}}}}, refused: /not/properties/a/description}
- {field: {type: object, not: {properties: {metadata: {}}}}, refused: /not/properties/metadata}
- {field: {type: string, anyOf: [{default: ""}]}, refused: /anyOf/0/default}
- {field: {type: string, anyOf: [{nullable: true}]}, refused: /anyOf/0/nullable}
- {field: {type: string, allOf: [{x-kubernetes-validations: [{rule: "true"}]}]}, refused: /allOf/0/x-kubernetes-validations}

# List and map types
- {field: {type: object, x-kubernetes-map-type: merge}, refused: /x-kubernetes-map-type}
- {field: {type: string, x-kubernetes-map-type: atomic}, refused: /type}
- {field: {type: object, x-kubernetes-list-type: atomic}, refused: /type}
- {field: {type: array, items: *text, x-kubernetes-list-type: ""}, refused: /x-kubernetes-list-type}
- {field: {type: array, x-kubernetes-list-type: set, items: {type: array, items: *text}}}
- {field: {type: array, x-kubernetes-list-type: set, items: {type: object, x-kubernetes-map-type: atomic}}}
- {field: {type: array, x-kubernetes-list-type: set, items: {type: object}}, refused: /items/x-kubernetes-map-type}
- {field: {type: array, x-kubernetes-list-type: set, items: {type: array, x-kubernetes-list-type: set, items: *text}}, refused: /items/x-kubernetes-list-type}
- {field: {type: array, x-kubernetes-list-type: set, items: {type: string, nullable: true}}, refused: /items/nullable}
- {field: {<<: &by-a {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a]}, items: &keyed {type: object, required: [a], properties: *a}}}
- {field: {<<: *by-a, items: {type: object, properties: {a: {type: string, default: ""}}}}}
- {field: {<<: *by-a, items: {type: object, properties: *a}}, refused: /items/properties/a}
- {field: {<<: *by-a, items: *text}, refused: /items/type}
- {field: {<<: *by-a, items: {<<: *keyed, properties: {a: {type: object}}}}, refused: /items/properties/a/type}
- {field: {<<: *by-a, items: {<<: *keyed, properties: {a: {type: string, nullable: true}}}}, refused: /items/properties/a/nullable}
- {field: {<<: *by-a, items: *keyed, x-kubernetes-list-map-keys: []}, refused: /x-kubernetes-list-map-keys}
- {field: {<<: *by-a, items: *keyed, x-kubernetes-list-map-keys: [b]}, refused: /x-kubernetes-list-map-keys/0}
- {field: {<<: *by-a, items: *keyed, x-kubernetes-list-map-keys: [a, a]}, refused: /x-kubernetes-list-map-keys/1}
- {field: {<<: *by-a, items: *keyed, x-kubernetes-list-type: atomic}, refused: /x-kubernetes-list-type}

# Defaults
- {field: {type: string, default: 1}, refused: /default}
- {field: {x-kubernetes-int-or-string: true, default: true}}
- {field: {type: string, x-kubernetes-int-or-string: true, default: 1}, refused: /default}
- {field: {type: integer, format: int32, default: 2147483648}}
- {field: {type: object, format: unknown, default: text}}
- {field: {type: string, format: k8s-short-name, default: A}, refused: /default}
- {field: {type: string, enum: [a], default: ""}, refused: /default}
- {field: {type: array, items: {type: integer, minimum: 1, default: 0}}, refused: /items/default}
- {field: {type: object, additionalProperties: {type: integer, default: unchecked}}}
- {field: {type: array, x-kubernetes-list-type: set, items: *text, default: [a, a]}}
- {field: {type: object, properties: *a, default: {b: 1}}, refused: /default/b}
- {field: {type: object, properties: *a, default: {a: null}}, refused: /default/a}
- {field: {type: object, x-kubernetes-preserve-unknown-fields: true, default: {b: 1}}}
- {field: {type: object, required: [a], properties: {a: {type: string, default: a}}, default: {}}, refused: /default/a}
- {root: {default: {s: a}}, refused: /default/kind}
- {field: {<<: &embedded {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}, default: {apiVersion: v1, kind: Pod, metadata: {dropped: 1}}}}
- {field: {<<: *embedded, default: {apiVersion: v1}}, refused: /default/kind}
- {field: {<<: *embedded, properties: {kind: {type: string, default: Pod}, metadata: {type: object, default: {labels: {a: b}}}}}}
- {field: {<<: *embedded, properties: {apiVersion: {type: string, default: a/b/c}}}, refused: /properties/apiVersion/default}
- field: {<<: *embedded, properties: {metadata: {type: object, properties: {finalizers: {type: array, items: {type: string, default: a b}}}}}}
  refused: /properties/metadata/properties/finalizers/items/default
- field: {<<: *embedded, properties: {metadata: {type: object, properties: {labels: {type: object, additionalProperties: {type: string, default: a}}}}}}
  refused: /properties/metadata/properties/labels/additionalProperties/default

# The plain fields of a rule
- {rule: {rule: "true\n", message: "no\n", reason: FieldValueForbidden, fieldPath: ".labels['a.b']"}}
- {rule: {rule: " "}, refused: /rule}
- {rule: {rule: "true ||\nfalse"}, refused: /message}
- {rule: {rule: "true ||\nfalse", messageExpression: "'no'"}, refused: /message}
- {rule: {rule: "true", message: " "}, refused: /message}
- {rule: {rule: "true", message: "a\nb"}, refused: /message}
- {rule: {rule: "true", messageExpression: " "}, refused: /messageExpression}
- {rule: {rule: "true", reason: ""}, refused: /reason}
- {rule: {rule: "true", fieldPath: labels}, refused: /fieldPath}
- {rule: {rule: "true", fieldPath: .other}, refused: /fieldPath}
