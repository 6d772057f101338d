object:
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop, finalizers: [example.com/cleanup]}
  spec: {finalizers: [kubernetes]}
create:
  - [{/spec/finalizers/0: "0"}, must be a name with a domain]
  - [{/spec/finalizers/0: a/../b}, must be 1 to 63 letters]
---
object:
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  preemptionPolicy: PreemptLowerPriority
create:
  - [{/metadata/name: system-high}, must not start with system-]
  - [{/preemptionPolicy: ""}, must be one of]
  - [{/value: 1000000001}, must be at most 1000000000]
update:
  - [{/preemptionPolicy: Never}, cannot be changed]
  - [{/value: 1}, cannot be changed]
---
object:
  apiVersion: node.k8s.io/v1
  kind: RuntimeClass
  metadata: {name: gvisor}
  handler: runsc
  overhead: {podFixed: {cpu: 100m}}
  scheduling: {nodeSelector: {a: b}, tolerations: [{key: a, operator: Exists}]}
create:
  - [{"/overhead/podFixed/*": "100m"}, the key must be cpu]
  - [{/handler: ""}, is required]
  - [{/handler: "::1"}, must be 1 to 63 lower-case letters]
  - [{/overhead/podFixed/memory: -1}, must not be negative]
  - [{/scheduling/tolerations/0/key: "."}, must be 1 to 63 letters]
  - [{/scheduling/tolerations: [{key: a, operator: Exists}, {key: a, operator: Exists}]}, "/scheduling/tolerations/1: repeats an earlier item"]
update:
  - [{/handler: a}, cannot be changed]
---
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: leader}
  spec: {leaseDurationSeconds: 15, leaseTransitions: 0, renewTime: "2026-01-31T12:00:00.000000Z"}
create:
  - [{/spec/leaseDurationSeconds: 0}, must be at least 1]
  - [{/spec/leaseTransitions: -1}, must be at least 0]
---
object:
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.example.com}
  spec:
    group: metrics.example.com
    version: v1beta1
    groupPriorityMinimum: 100
    versionPriority: 100
    caBundle: aGk=
    service: {namespace: a, name: a, port: 443}
create:
  - [{/spec/group: ""}, is required unless version is v1]
  - [{/spec/group: "-1"}, must be 1 to 253 lower-case letters]
  - [{/spec/group: a}, "/metadata/name: must be the version and the group with a '.' between"]
  - [{/spec/groupPriorityMinimum: -1}, must be from 1 to 20000]
  - [{/spec/groupPriorityMinimum: 0}, is required]
  - [{/spec/insecureSkipTLSVerify: true}, may be set only beside service]
  - [{/spec/service/name: null}, is required]
  - [{/spec/service/namespace: null}, is required]
  - [{/spec/service/port: 0}, must be from 1 to 65535]
  - [{/spec/service: null}, "/spec/caBundle: may be set only beside service"]
  - [{/spec/version: ""}, is required]
  - [{/spec/version: "*"}, must be 1 to 63 lower-case letters]
  - [{/spec/versionPriority: -1}, must be from 1 to 1000]
  - [{/spec/versionPriority: 0}, is required]
---
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: inject}
  webhooks:
    - name: inject.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      failurePolicy: Ignore
      matchPolicy: Exact
      reinvocationPolicy: IfNeeded
      timeoutSeconds: 5
      namespaceSelector: {matchLabels: {a: b}}
      objectSelector: {matchLabels: {a: b}}
      clientConfig: {service: {namespace: a, name: a, port: 443, path: /inject/v1}}
      rules: [{operations: [CREATE, UPDATE], apiGroups: [""], apiVersions: ["*"], resources: [pods, pods/*], scope: Namespaced}]
create:
  - [{/webhooks/0/admissionReviewVersions: [v1, v1]}, "/webhooks/0/admissionReviewVersions/1: repeats an earlier item"]
  - [{/webhooks/0/clientConfig/service/path: a}, must be a path]
  - [{/webhooks/0/clientConfig/url: "https://example.com/a"}, "/webhooks/0/clientConfig: may have only one of url"]
  - [{/webhooks/0/failurePolicy: a}, must be one of]
  - [{/webhooks/0/matchPolicy: EXACT}, must be one of]
  - [{/webhooks/0/name: ""}, is required]
  - [{/webhooks/0/name: a}, must be a domain name with at least three labels]
  - [{/webhooks/0/reinvocationPolicy: ""}, must be one of]
  - [{/webhooks/0/rules/0/apiGroups: []}, is required]
  - [{/webhooks/0/rules/0/apiVersions/0: ""}, must not be empty]
  - [{/webhooks/0/rules/0/apiVersions: ["*", "*"]}, "must not have anything beside '*'"]
  - [{/webhooks/0/rules/0/apiVersions: []}, is required]
  - [{/webhooks/0/rules/0/operations/0: ""}, must be one of]
  - [{/webhooks/0/rules/0/operations: ["*", CREATE]}, "must not have anything beside '*'"]
  - [{/webhooks/0/rules/0/operations: []}, is required]
  - [{/webhooks/0/rules/0/resources: ["*", pods]}, must not have a wildcard beside what it covers]
  - [{/webhooks/0/rules/0/resources: ["*/*", pods]}, must not have a wildcard beside what it covers]
  - [{/webhooks/0/rules/0/resources: ["pods/*", pods/log]}, "/webhooks/0/rules/0/resources/1: must not follow a wildcard that covers it"]
  - [{/webhooks/0/rules/0/resources: []}, is required]
  - [{/webhooks/0/rules/0/resources: [pods, "*"]}]
  - [{/webhooks/0/rules/0/scope: ""}, must be one of]
  - [{/webhooks/0/sideEffects: "0%"}, must be one of]
  - [{/webhooks/0/timeoutSeconds: 0}, must be from 1 to 30]
---
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: check}
  webhooks:
    - {name: check.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {url: "https://example.com/a"}}
create:
  - [{/webhooks/0/admissionReviewVersions/0: "1a"}, must be 1 to 63 lower-case letters]
  - [{/webhooks/0/admissionReviewVersions/0: a}, "/webhooks/0/admissionReviewVersions: must have v1 or v1beta1"]
  - [{/webhooks/0/admissionReviewVersions: []}, is required]
  - [{/webhooks/0/clientConfig/url: "https://example.com"}]
  - [{/webhooks/0/clientConfig/url: "https://example.com/a#b"}, must be an https URL with no user]
  - [{/webhooks/0/clientConfig/url: "https://example.com/a?b"}, must be an https URL with no user]
  - [{/webhooks/0/clientConfig/url: null}, "/webhooks/0/clientConfig: must have one of url"]
  - [{/webhooks/0/clientConfig: null}, is required]
  - [{/webhooks/0/matchConditions: [{expression: a, name: ""}]}, "/webhooks/0/matchConditions/0/name: is required"]
  - [{/webhooks/0/matchConditions: [{expression: a, name: A B}]}, "/webhooks/0/matchConditions/0/name: must be 1 to 63 letters"]
  - [{/webhooks/0/matchConditions: [{name: a}]}, "/webhooks/0/matchConditions/0/expression: is required"]
  - [{/webhooks/0/sideEffects: ""}, is required]
