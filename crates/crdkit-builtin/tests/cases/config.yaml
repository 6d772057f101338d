object:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: app}
  immutable: true
  data: {app.conf: a}
  binaryData: {logo: aGk=}
create:
  - [{/binaryData/~1a: "aGk="}, the key must be 1 to 253 letters]
  - [{/data/logo: a}, must not have its key in binaryData too]
update:
  - [{/binaryData: null}, cannot be changed]
  - [{/data/app.conf: b}, "/data: cannot be changed"]
  - [{/data/logo: "aGk="}, must not have its key in binaryData too]
  - [{/immutable: null}, cannot be changed]
  - [{/metadata/labels: {a: b}}]
---
object:
  apiVersion: v1
  kind: Secret
  metadata: {name: tls}
  type: kubernetes.io/tls
  immutable: true
  data: {tls.crt: aGk=}
  stringData: {tls.key: hi}
create:
  - [{/stringData/~1a: hi}, the key must be 1 to 253 letters]
  - [{/stringData: null}, "/data/tls.key: is required for this type of Secret"]
  - [{/type: kubernetes.io/basic-auth, /stringData/password: ""}]
  - [{/type: kubernetes.io/basic-auth}, "/data/username: is required for this type of Secret"]
  - [{/type: kubernetes.io/dockercfg}, "/data/.dockercfg: is required for this type of Secret"]
  - [{/type: kubernetes.io/service-account-token}, "/metadata/annotations/kubernetes.io~1service-account.name: is required for this type of Secret"]
  - [{/type: kubernetes.io/ssh-auth, /stringData/ssh-privatekey: ""}, "/stringData/ssh-privatekey: is required for this type of Secret"]
update:
  - [{/stringData/: hi}, the key must be 1 to 253 letters]
  - [{/stringData/tls.key: bye}, "/data: cannot be changed"]
  - [{/stringData: {tls.crt: hi}, /data: {tls.key: "aGk="}}]
---
object:
  apiVersion: v1
  kind: Secret
  metadata: {name: registry}
  type: kubernetes.io/dockerconfigjson
  stringData: {.dockerconfigjson: '{"auths": {}}'}
create:
  - [{/stringData/.dockerconfigjson: "[]"}, must hold a JSON object]
  - [{/stringData/.dockerconfigjson: "null"}]
---
object:
  apiVersion: v1
  kind: Secret
  metadata: {name: plain}
  data: {a: aGk=}
create:
  - [{"/data/*": "aGk="}, the key must be 1 to 253 letters]
update:
  - [{/data/a: "", /immutable: true}]
  - [{/type: Opaque}]
  - [{/type: example.com/other}, cannot be changed]
---
object:
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: web}
  secrets: [{name: a}]
  imagePullSecrets: [{name: a}]
