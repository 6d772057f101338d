properties: {}
cases:
  - {new: {metadata: {generateName: web-, labels: {a: null}, annotations: {Example.com/a: b}}}}
  - {new: {metadata: {generateName: Web-}}, refused: [/metadata/generateName]}
  - {new: {metadata: {name: "a:b", namespace: a.b}}, refused: [/metadata/name, /metadata/namespace]}
  - {new: {metadata: {name: a, label: {}}}, refused: [/metadata/label]}
  - {new: {metadata: {name: a, creationTimestamp: today}}, refused: [/metadata/creationTimestamp]}
  - new: {metadata: {name: a, labels: {Example.com/a: b, c: 1, d: e f}}}
    refused: [/metadata/labels/Example.com~1a, /metadata/labels/c, /metadata/labels/d]
  - {new: {metadata: {name: a, finalizers: [orphan, foregroundDeletion]}}, refused: [/metadata/finalizers]}
  - new: {metadata: {name: a, ownerReferences: [{apiVersion: v1, kind: Pod, name: p}]}}
    refused: [/metadata/ownerReferences/0/uid]
  - new:
      metadata:
        name: a
        ownerReferences:
          - {apiVersion: v1, kind: Pod, name: p, uid: "1", controller: true}
          - {apiVersion: v1, kind: Pod, name: q, uid: "2", controller: true}
    refused: [/metadata/ownerReferences/1/controller]
  - old: {metadata: {name: a, deletionTimestamp: "2026-01-01T00:00:00Z", finalizers: [a.io/a]}}
    new: {metadata: {name: a, finalizers: [a.io/a, a.io/b]}}
    refused: [/metadata/finalizers]
---
# Embedded resources.
properties:
  inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
cases:
  - {new: {inner: {apiVersion: v1, kind: Pod, metadata: {name: "Any:Name"}}}}
  - {new: {inner: {}}, refused: [/inner/apiVersion, /inner/kind]}
  - {new: {inner: {apiVersion: a/b/c, kind: 1Pod}}, refused: [/inner/apiVersion, /inner/kind]}
  - {new: {inner: {apiVersion: v1, kind: Pod, metadata: {nme: a}}}, refused: [/inner/metadata/nme]}
  - {new: {inner: {apiVersion: v1, kind: Pod, metadata: {name: a/b}}}, refused: [/inner/metadata/name]}
