# Where releases differ. The verdicts for 1.33 are those of kube-apiserver 1.33.4, and those for
# later releases follow from their feature gates and API documentation.
version: "1.33"
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    selector: {matchLabels: {app: db}}
    template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: db}]}}
create:
  - [{/spec/template/spec/containers/0/name: DB}]
  - [{/spec/volumeClaimTemplates: [{}]}]
  - [{/spec/template/metadata/labels/c: "!"}, must be at most 63]
---
version: "1.33"
object: {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: a}]}}
create:
  - [{/spec/containers/0/restartPolicy: Never}, may not be set]
  - [{/spec/hostnameOverride: a}, unknown field]
  - [{/spec/resources: {limits: {cpu: -1}}}]
---
version: "1.37"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: a}
  spec:
    hostnameOverride: a.example.com
    securityContext: {seLinuxChangePolicy: MountOption}
    hostAliases: [{ip: 10.0.0.1}]
    volumes:
      - {name: model, image: {reference: model}}
      - {name: env, emptyDir: {}}
      - {name: trust, projected: {sources: [{clusterTrustBundle: {name: a, path: a}}]}}
    containers:
      - name: a
        image: a
        env: [{name: A, valueFrom: {fileKeyRef: {volumeName: env, path: a, key: A}}}]
        restartPolicy: Never
        restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [1]}}]
create:
  - [{/spec/containers/0/env/0/valueFrom/fileKeyRef/volumeName: other}, there is no volume]
  - [{/spec/containers/0/restartPolicy: Sometimes}, must be one of]
  - [{/spec/containers/0/restartPolicy: null}, is required beside restartPolicyRules]
  - [{/spec/containers/0/restartPolicyRules/0/exitCodes: null}, is required]
  - [{/spec/hostAliases/0/ip: 010.0.0.1}, "must be an IP address, without leading zeros"]
  - [{/spec/hostNetwork: true}, "/spec/hostnameOverride: may be set only without hostNetwork"]
  - [{/spec/volumes/0/image/reference: null}, is required]
  - [{/spec/volumes/2/projected/sources/0/clusterTrustBundle/path: null}, is required]
---
version: "1.36"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: 1st}
  spec: {type: LoadBalancer, ports: [{port: 80}], loadBalancerSourceRanges: [10.0.0.0/8]}
create:
  - [{/spec/loadBalancerSourceRanges/0: 10.0.0.1/8}, must be an address range]
---
version: "1.36"
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: queued}
  spec: {suspend: true, template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}
update:
  - [{/spec/template/spec/containers/0/resources: {limits: {cpu: 1}}}]
  - [{/spec/template/spec/containers/0/image: b}, cannot be changed]
---
version: "1.37"
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: worker}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: worker}
    minReplicas: 0
    maxReplicas: 4
    metrics: [{type: External, external: {metric: {name: queue}, target: {type: Value, value: 1}}}]
create:
  - [{/spec/metrics: null}, "/spec/minReplicas: must be at least 1 without an Object or External metric"]
  - [{/spec/behavior: {scaleUp: {tolerance: -1}}}, "/spec/behavior/scaleUp/tolerance: must not be negative"]
