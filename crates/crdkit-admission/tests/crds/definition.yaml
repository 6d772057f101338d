# Names and metadata
- {crd: {}}
- {crd: {metadata: {name: widget.example.com}}, refused: /metadata/name}
- {crd: {metadata: {generateName: widgets-}}, refused: /metadata/generateName}
- {crd: {metadata: {namespace: ignored}}}
- {crd: {metadata: {labels: {a b: c}}}, refused: /metadata/labels/a b}
- {crd: {status: {acceptedNames: {kind: "", plural: "?"}, storedVersions: [v0]}}}
- {crd: {status: {observedGeneration: 1}}, refused: /status/observedGeneration}
- {crd: {metadata: {name: widgets.example}, spec: {group: example}}, refused: /spec/group}
- {spec: {group: null}, refused: /group}
- {spec: {scope: namespaced}, refused: /scope}
- {spec: {version: v1}, refused: /version}
- {spec: {names: {kind: wid-get, singular: "", shortNames: [w, w], categories: [all]}}}
- {spec: {names: {kind: 1Widget}}, refused: /names/kind}
- {spec: {names: {kind: Waaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}, refused: /names/listKind}
- {spec: {names: {listKind: Widget}}, refused: /names/listKind}
- {spec: {names: {singular: Widget}}, refused: /names/singular}
- {spec: {names: {shortNames: [""]}}, refused: /names/shortNames/0}
- {spec: {names: {categories: [a.b]}}, refused: /names/categories/0}
- {spec: {preserveUnknownFields: false}}
- {spec: {preserveUnknownFields: true}, refused: /preserveUnknownFields}

# Kubernetes' own groups
- {crd: {metadata: {name: widgets.x-k8s.io}, spec: {group: x-k8s.io}}}
- {crd: &unapproved {metadata: {name: widgets.a.k8s.io}, spec: {group: a.k8s.io}}, refused: /metadata/annotations/api-approved.kubernetes.io}
- {crd: *unapproved, stored: {crd: *unapproved}}
- {crd: {metadata: {name: widgets.k8s.io, annotations: {api-approved.kubernetes.io: "https://example.com/1"}}, spec: {group: k8s.io}}}
- {crd: {metadata: {name: widgets.k8s.io, annotations: {api-approved.kubernetes.io: unapproved trial}}, spec: {group: k8s.io}}}
- {crd: {metadata: {name: widgets.kubernetes.io, annotations: {api-approved.kubernetes.io: /pull/1}}, spec: {group: kubernetes.io}}, refused: /metadata/annotations/api-approved.kubernetes.io}

# Versions
- {version: {served: false}}
- {version: {name: 1a}, refused: /name}
- {version: {schema: null}, refused: /schema/openAPIV3Schema}
- {spec: {versions: []}, refused: /versions}
- {spec: {versions: [&v1 {name: v1, storage: true, schema: &any {openAPIV3Schema: {type: object}}}, &v2 {name: v2, schema: *any}]}}
- {spec: {versions: [*v1, {name: v1, schema: *any}]}, refused: /versions/1}
- {spec: {versions: [*v1, &stored-v2 {name: v2, storage: true, schema: *any}]}, refused: /versions}
- {version: {deprecated: true, deprecationWarning: "use v2 → é"}}
- {version: {deprecationWarning: use v2}, refused: /deprecationWarning}
- {version: {deprecated: true, deprecationWarning: ""}, refused: /deprecationWarning}
- {version: {deprecated: true, deprecationWarning: "use\u00a0v2"}, refused: /deprecationWarning}
- {version: {deprecated: true, deprecationWarning: "use v2\n"}, refused: /deprecationWarning}

# Subresources and printer columns
- {version: {subresources: {status: {}, scale: {specReplicasPath: .spec.a, statusReplicasPath: .status., labelSelectorPath: ""}}}}
- {version: {subresources: {status: true}}, refused: /subresources/status}
- {version: {subresources: {scale: {specReplicasPath: .spec.a}}}, refused: /subresources/scale/statusReplicasPath}
- {version: {subresources: {scale: {specReplicasPath: .status.a, statusReplicasPath: .status.a}}}, refused: /subresources/scale/specReplicasPath}
- {version: {subresources: {scale: {specReplicasPath: .spec.a, statusReplicasPath: .status.a, labelSelectorPath: .a}}}, refused: /subresources/scale/labelSelectorPath}
- {version: {additionalPrinterColumns: [{name: A, type: date, format: int32, priority: -1, jsonPath: ".[not checked"}]}}
- {version: {additionalPrinterColumns: [{type: string, jsonPath: .s}]}, refused: /additionalPrinterColumns/0/name}
- {version: {additionalPrinterColumns: [{name: A, type: object, jsonPath: .s}]}, refused: /additionalPrinterColumns/0/type}
- {version: {additionalPrinterColumns: [{name: A, type: string, format: uri, jsonPath: .s}]}, refused: /additionalPrinterColumns/0/format}
- {version: {additionalPrinterColumns: [{name: A, type: string, jsonPath: s}]}, refused: /additionalPrinterColumns/0/jsonPath}

# Selectable fields
- {version: {selectableFields: &selectable [{jsonPath: .s}]}}
- {version: {selectableFields: [{jsonPath: .s}, {jsonPath: .s}]}, refused: /selectableFields/1}
- {version: {selectableFields: [{jsonPath: "['s']"}]}, refused: /selectableFields/0/jsonPath}
- {version: {selectableFields: [{jsonPath: .t}]}, refused: /selectableFields/0/jsonPath}
- {field: {type: number}, version: {selectableFields: [{jsonPath: .f}]}, refused: /selectableFields/0/jsonPath}
- root: {properties: {metadata: {type: object, properties: {name: {type: string}}}}}
  version: {selectableFields: [{jsonPath: .metadata.name}]}
  refused: /selectableFields/0/jsonPath
- {field: &map {type: object, additionalProperties: {type: boolean}}, version: {selectableFields: [{jsonPath: .f.any}]}}
- field: *map
  version:
    selectableFields: [{jsonPath: .f.a}, {jsonPath: .f.b}, {jsonPath: .f.c}, {jsonPath: .f.d}, {jsonPath: .f.e},
      {jsonPath: .f.f}, {jsonPath: .f.g}, {jsonPath: .f.h}, {jsonPath: .f.i}]
  refused: /selectableFields
- spec:
    versions:
      - &selecting {name: v1, storage: true, selectableFields: *selectable, schema: &with-s {openAPIV3Schema: {type: object, properties: {s: {type: string}}}}}
      - *v2
- {spec: {versions: [*selecting, {name: v2, schema: *with-s}]}, refused: /versions/0/selectableFields}
- spec: {versions: [*selecting, {name: v2, selectableFields: *selectable, schema: {openAPIV3Schema: {type: object, properties: {s: {type: integer}}}}}]}
  refused: /versions/0/selectableFields

# Conversion
- {spec: {conversion: {}}, refused: /conversion/strategy}
- {spec: {conversion: {strategy: none}}, refused: /conversion/strategy}
- {spec: {conversion: {strategy: None, webhook: {conversionReviewVersions: []}}}}
- {spec: {conversion: {strategy: None, webhook: {clientConfig: {}}}}, refused: /conversion/webhook}
- {webhook: {clientConfig: {url: "HTTPS://127.0.0.1:1/a?#"}}}
- {webhook: {clientConfig: {}}, refused: /clientConfig}
- {webhook: {clientConfig: {url: "https://127.0.0.1:1", service: &service {name: a, namespace: b}}}, refused: /clientConfig}
- {webhook: {clientConfig: {url: "http://127.0.0.1:1"}}, refused: /clientConfig/url}
- {webhook: {clientConfig: {url: "https://me@127.0.0.1:1"}}, refused: /clientConfig/url}
- {webhook: {clientConfig: {url: "https://127.0.0.1:1/?a"}}, refused: /clientConfig/url}
- {webhook: {clientConfig: {url: "https://127.0.0.1:1#a"}}, refused: /clientConfig/url}
- {webhook: {clientConfig: {service: {name: Any Name, namespace: b, path: /a.b/c/}}}}
- {webhook: {clientConfig: {service: {name: a}}}, refused: /clientConfig/service/namespace}
- {webhook: {clientConfig: {service: {name: a, namespace: b, port: 0}}}, refused: /clientConfig/service/port}
- {webhook: {clientConfig: {service: {name: a, namespace: b, path: convert}}}, refused: /clientConfig/service/path}
- {webhook: {clientConfig: {service: {name: a, namespace: b, path: //}}}, refused: /clientConfig/service/path}
- {webhook: {clientConfig: {service: {name: a, namespace: b, path: /Convert}}}, refused: /clientConfig/service/path}
- {webhook: {clientConfig: {service: *service}, conversionReviewVersions: []}, refused: /conversionReviewVersions}
- {webhook: {clientConfig: {service: *service}, conversionReviewVersions: [v1, v1]}, refused: /conversionReviewVersions/1}
- {webhook: &unknown-review {clientConfig: {service: *service}, conversionReviewVersions: [v2]}, refused: /conversionReviewVersions}
- {webhook: *unknown-review, stored: {webhook: *unknown-review}}
- {webhook: {clientConfig: {service: *service, caBundle: "?"}}, refused: /clientConfig/caBundle}
- {webhook: &placeholder {clientConfig: {service: *service, caBundle: Cg==}}}
- {webhook: *placeholder, stored: {webhook: *placeholder}}
- {webhook: *placeholder, stored: {}, refused: /clientConfig/caBundle}

# Updates
- {spec: {names: {singular: gadget, listKind: Gadgets}}, stored: {}}
- {spec: {names: {plural: gadgets}}, stored: {}, refused: /names/plural}
- {spec: {group: example.org}, stored: {}, refused: /group}
- {spec: {names: {kind: Gadget}}, stored: {}, refused: /names/kind}
- {spec: {scope: Cluster}, stored: {}, refused: /scope}
- {spec: {versions: [{name: v1, schema: *any}, *stored-v2]}, stored: {}}
- {spec: {versions: [*stored-v2]}, stored: {}, refused: /versions}
- {spec: {versions: [*v1]}, stored: {spec: {versions: [*v1, *v2]}}}
- {spec: {versions: [*v1]}, stored: {crd: {status: {storedVersions: [v2, v1]}}, spec: {versions: [*v1, *v2]}}, refused: /versions}

# What a CRD from before apiextensions.k8s.io/v1 may keep
- {spec: &legacy {preserveUnknownFields: true}, version: {schema: null}, stored: {spec: *legacy, version: {schema: null}}}
- {version: {schema: null}, stored: {spec: *legacy, version: {schema: null}}, refused: /schema/openAPIV3Schema}
- {spec: *legacy, field: {minimum: 1}, stored: {spec: *legacy, field: {}}}
- {field: {minimum: 1}, stored: {spec: *legacy, field: {}}, refused: /type}
- {field: {type: text}, stored: {field: {type: word}}}
- {field: &set {type: array, x-kubernetes-list-type: set, items: {type: object}}, stored: {field: *set}}
- {field: &unpruned {type: object, default: {a: 1}}, stored: {field: *unpruned}}
