# `old` and `new` replace fields of the CRD's `spec`, or with `of: version` those of its version.

- {old: {scope: Cluster}, new: {scope: Namespaced}, then: [breaking, breaking]}
- {old: {}, new: {names: {kind: Gadget, plural: widgets}}, then: [breaking, breaking]}
- {old: {}, new: {names: {kind: Widget, plural: widgetry}}, then: [breaking, breaking]}
- {old: {names: {kind: Widget, plural: widgets, shortNames: [w]}}, new: {}, then: [breaking, safe]}
- {old: {names: {kind: Widget, plural: widgets, categories: [all]}}, new: {}, then: [breaking, safe]}
- {old: {}, new: {names: {kind: Widget, plural: widgets, singular: widget}, conversion: {strategy: None}}, then: [none, none]}

# Versions
- old: &both
    versions:
      - &v1 {name: v1, served: true, storage: true, schema: &sized {openAPIV3Schema: {type: object, properties: {size: {type: integer}}}}}
      - &v2 {name: v2, served: true, schema: *sized}
  new: &one {versions: [*v1]}
  then: [breaking, safe]
- {old: *both, new: &unserved {versions: [*v1, {<<: *v2, served: false}]}, then: [breaking, safe]}
- {old: *unserved, new: *one, then: [safe, safe]}
- {old: *both, new: {versions: [&former {<<: *v1, storage: false}, {<<: *v2, storage: true}]}, then: [safe, safe]}
- {old: {versions: [{<<: *v1, served: false}, *v2]}, new: {versions: [{<<: *v2, storage: true}]}, then: [breaking, safe]}
- old: {versions: [*v1, &bare {name: v2, served: true, schema: {openAPIV3Schema: {type: object}}}]}
  new: {versions: [*former, {<<: *bare, storage: true}]}
  then: [breaking, safe]
- old: {versions: [*v1, &strict {name: v2, served: true, schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer, minimum: 1}}}}}]}
  new: {versions: [*former, {<<: *strict, storage: true}]}
  then: [safe, safe]
- old: *both
  new: {<<: *both, conversion: &webhook {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {name: a, namespace: b}}}}}
  then: [undecided, undecided]
- {old: *one, new: {<<: *both, conversion: *webhook}, then: [safe, breaking]}
- {of: version, old: {}, new: {deprecated: true}, then: [safe, safe]}

# Beside the schema
- {of: version, old: {subresources: {status: {}}}, new: {}, then: [breaking, safe]}
- {of: version, old: {subresources: {scale: &scale {specReplicasPath: .spec.a, statusReplicasPath: .status.a}}}, new: {}, then: [breaking, safe]}
- {of: version, old: {subresources: {scale: {<<: *scale, labelSelectorPath: .status.b}}}, new: {subresources: {scale: *scale}}, then: [breaking, safe]}
- {of: version, old: {schema: *sized, selectableFields: [{jsonPath: .size}]}, new: {schema: *sized}, then: [breaking, safe]}
- {of: version, old: {additionalPrinterColumns: [{name: A, type: string, jsonPath: .a}]}, new: {}, then: [safe, safe]}
- {of: version, old: {}, new: {additionalPrinterColumns: [{name: A, type: text, jsonPath: .a}]}, then: [breaking, safe]}

# A witness must meet what the root asks, and what the rules above the change do.
- of: version
  old:
    schema:
      openAPIV3Schema: &root
        type: object
        x-kubernetes-validations: [{rule: "self.metadata.name == 'cluster'"}, {rule: "has(self.size) == (self.mode == 'Sized')"}]
        required: [mode]
        properties: {mode: &mode {type: string, enum: [Free, Sized]}, size: {type: integer}}
  new: {schema: {openAPIV3Schema: {<<: *root, properties: {mode: *mode, size: {type: integer, minimum: 3}}}}}
  then: [witnessed, safe]
