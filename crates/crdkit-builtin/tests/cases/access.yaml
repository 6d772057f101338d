object:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: "shop:reader"}
  rules: [{apiGroups: [""], resources: [pods], resourceNames: [a], verbs: [get]}]
create:
  - [{/metadata/name: "."}, "must be free of '/' and '%'"]
  - [{/rules/0/apiGroups: []}, is required in a rule without nonResourceURLs]
  - [{/rules/0/resources: []}, is required in a rule without nonResourceURLs]
---
object:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: "shop:metrics"}
  aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b}}]}
  rules: [{nonResourceURLs: [/metrics], verbs: [get]}]
create:
  - [{/aggregationRule/clusterRoleSelectors: []}, is required]
  - [{/rules/0/apiGroups: [""]}, "/rules/0/nonResourceURLs: may be set only in a rule that names no resources"]
  - [{/rules/0/verbs: []}, is required]
---
object:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: "shop:reader"}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "shop:reader"}
  subjects: [{kind: ServiceAccount, name: web}, {kind: User, apiGroup: rbac.authorization.k8s.io, name: A B}]
create:
  - [{/roleRef/apiGroup: a}, must be]
  - [{/roleRef/kind: a}, must be one of]
  - [{/roleRef/name: ""}, is required]
  - [{/subjects/0/name: "*"}, must be 1 to 253 lower-case letters]
  - [{/subjects/1/apiGroup: a}, must be]
  - [{/subjects/1/kind: ""}, is required]
  - [{/subjects/1/kind: a}, must be one of]
update:
  - [{/roleRef/apiGroup: null, /subjects: null}]
  - [{/roleRef/kind: ClusterRole}, cannot be changed]
  - [{/roleRef/name: a}, cannot be changed]
---
object:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: "shop:metrics"}
  roleRef: {kind: ClusterRole, name: "shop:metrics"}
  subjects: [{kind: ServiceAccount, name: web, namespace: shop}, {kind: Group, name: a}]
create:
  - [{/roleRef/kind: ""}, is required]
  - [{/roleRef/kind: a}, must be]
  - [{/roleRef/name: /a/../b}, "must be free of '/' and '%'"]
  - [{/subjects/0/apiGroup: a}, may not be set for a ServiceAccount]
  - [{/subjects/0/name: ""}, is required]
  - [{/subjects/0/namespace: ""}, is required for a ServiceAccount]
