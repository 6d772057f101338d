object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 2
    maxReplicas: 4
    metrics:
      - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}
      - {type: ContainerResource, containerResource: {name: memory, container: app, target: {type: AverageValue, averageValue: 1Gi}}}
      - {type: Pods, pods: {metric: {name: rps, selector: {matchLabels: {a: b}}}, target: {type: AverageValue, averageValue: 1}}}
      - {type: External, external: {metric: {name: queue}, target: {type: Value, value: 1}}}
      - type: Object
        object: {describedObject: {apiVersion: v1, kind: Service, name: web}, metric: {name: rps}, target: {type: Value, value: 1}}
    behavior:
      scaleUp: {stabilizationWindowSeconds: 0, tolerance: 0.1}
      scaleDown: {selectPolicy: Min, policies: [{type: Pods, value: 1, periodSeconds: 60}]}
create:
  - [{/spec/behavior/scaleDown/policies/0/periodSeconds: -1}, must be from 1 to 1800]
  - [{/spec/behavior/scaleDown/policies/0/periodSeconds: 0}, is required]
  - [{/spec/behavior/scaleDown/policies/0/type: a}, must be one of]
  - [{/spec/behavior/scaleDown/policies/0/type: null}, is required]
  - [{/spec/behavior/scaleDown/policies/0/value: null}, is required]
  - [{/spec/behavior/scaleDown/policies: []}, must not be empty]
  - [{/spec/behavior/scaleDown/selectPolicy: ""}, must be one of]
  - [{/spec/behavior/scaleDown/stabilizationWindowSeconds: 4000}, must be from 0 to 3600]
  - [{/spec/behavior/scaleUp/selectPolicy: ""}, must be one of]
  - [{/spec/behavior/scaleUp/stabilizationWindowSeconds: 200000}, must be from 0 to 3600]
  - [{/spec/behavior/scaleUp/tolerance: -1}]
  - [{/spec/maxReplicas: 0}, is required]
  - [{/spec/metrics/0/resource/name: ""}, is required]
  - [{/spec/metrics/0/resource/target/averageUtilization: null}, is required unless the target has another figure]
  - [{/spec/metrics/0/resource/target/averageValue: 1}, "/spec/metrics/0/resource/target/averageUtilization: may be set only as the target's only figure"]
  - [{/spec/metrics/0/resource: null}, is required for the matching type of metric]
  - [{/spec/metrics/1/containerResource/container: ""}, is required]
  - [{/spec/metrics/1/containerResource/name: ""}, is required]
  - [{/spec/metrics/1/containerResource/name: a}, must be cpu]
  - [{/spec/metrics/1/containerResource: null}, is required for the matching type of metric]
  - [{/spec/metrics/1/external: {metric: {name: app}, target: {}}}, may be set only for the matching type of metric]
  - [{/spec/metrics/1/object: {metric: {name: rps}}}, may be set only for the matching type of metric]
  - [{/spec/metrics/1/pods: {metric: {name: queue}}}, may be set only for the matching type of metric]
  - [{/spec/metrics/1/type: ""}, is required]
  - [{/spec/metrics/2/pods/metric/name: example.com/a}, "must be free of '/' and '%'"]
  - [{/spec/metrics/2/pods/metric: null}, "/spec/metrics/2/pods/metric/name: is required"]
  - [{/spec/metrics/2/pods/target/averageValue: 0}, must be more than zero]
  - [{/spec/metrics/2/pods/target/averageValue: null}, is required]
  - [{/spec/metrics/2/pods/target/type: ""}, is required]
  - [{/spec/metrics/2/pods/target/type: a}, must be one of]
  - [{/spec/metrics/2/pods/target/value: 0}, must be more than zero]
  - [{/spec/metrics/2/pods: null}, is required for the matching type of metric]
  - [{/spec/metrics/3/external/target/averageValue: 1}, "may be set only as the target's only figure"]
  - [{/spec/metrics/3/external: null}, is required for the matching type of metric]
  - [{/spec/metrics/3/resource: {target: {type: AverageValue, value: 1}}}, may be set only for the matching type of metric]
  - [{/spec/metrics/4/containerResource: {container: "", name: "", target: {type: a}}}, may be set only for the matching type of metric]
  - [{/spec/metrics/4/object/describedObject/kind: "10.0.0.0/8"}, "must be free of '/' and '%'"]
  - [{/spec/metrics/4/object/describedObject/kind: null}, is required]
  - [{/spec/metrics/4/object/describedObject/name: ""}, is required]
  - [{/spec/metrics/4/object/target/averageUtilization: 0}, must be at least 1]
  - [{/spec/metrics/4/object/target/value: null}, "/spec/metrics/4/object/target/averageValue: is required unless the target has another figure"]
  - [{/spec/metrics/4/object: null}, is required for the matching type of metric]
  - [{/spec/metrics: [{type: a}]}, "/spec/metrics/0/type: must be one of"]
  - [{/spec/minReplicas: 0}, must be at least 1]
  - [{/spec/minReplicas: 5}, "/spec/maxReplicas: must be at least 5"]
  - [{/spec/scaleTargetRef/kind: ""}, is required]
---
object:
  apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata: {name: old}
  spec: {scaleTargetRef: {apiVersion: v1, kind: ReplicationController, name: web}, maxReplicas: 2, targetCPUUtilizationPercentage: 80}
create:
  - [{/spec/scaleTargetRef/apiVersion: "https://example.com/a"}, must be a version or group/version]
  - [{/spec/scaleTargetRef/kind: a}, "/spec/scaleTargetRef/apiVersion: must name a group"]
  - [{/spec/scaleTargetRef/name: ""}, is required]
  - [{/spec/scaleTargetRef/name: "https://example.com/a"}, "must be free of '/' and '%'"]
  - [{/spec/targetCPUUtilizationPercentage: 0}, must be at least 1]
---
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web}
  spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
create:
  - [{/metadata/name: "A:b", /metadata/finalizers: [bare]}]
  - [{/spec/maxUnavailable: ""}, must be a number without quotes]
  - [{/spec/maxUnavailable: 0}, "/spec: may have only one of minAvailable"]
  - [{/spec/minAvailable: ""}, must be a number without quotes]
  - [{/spec/minAvailable: -1}, must be at least 0]
  - [{/spec/selector/matchLabels/app: "10.0.0.0/8"}, must be at most 63 letters]
  - [{/spec/unhealthyPodEvictionPolicy: a}, must be one of]
---
object:
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: team}
  spec:
    hard: {pods: 10, requests.cpu: 4, count/jobs.batch: 2, requests.example.com/gpu: 1}
    scopes: [NotTerminating]
    scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}, {scopeName: NotBestEffort, operator: Exists}]}
create:
  - [{/spec/hard/count~1jobs.batch: "500m"}, must be a whole number]
  - [{/spec/hard/hugepages-2Mi: "2Mi"}, "/spec/scopes/0: must apply to every resource in hard"]
  - [{/spec/hard/pods: -1}, must not be negative]
  - [{/spec/hard/requests.example.com~1gpu: "500m"}]
  - [{/spec/hard/secrets: 1}, "/spec/scopes/0: must apply to every resource in hard"]
  - [{/spec/scopeSelector/matchExpressions/1/operator: a}, must be]
  - [{/spec/scopeSelector/matchExpressions/1/scopeName: ""}, is required]
  - [{/spec/scopeSelector/matchExpressions/1/scopeName: BestEffort}, must apply to every resource in hard]
  - [{/spec/scopeSelector/matchExpressions/1/scopeName: a}, must be one of]
  - [{/spec/scopes/0: a}, must be one of]
  - [{/spec/scopes: [Terminating, NotTerminating]}, must not have both Terminating and NotTerminating]
update:
  - [{/spec/scopes/0: ""}, must be one of]
  - [{/spec: null}, "/spec/scopes: cannot be changed"]
---
object:
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: storage}
  spec: {hard: {requests.storage: 1Gi, services.nodeports: 1, limits.ephemeral-storage: 1Gi, hugepages-2Mi: 4Mi}}
create:
  - [{/spec/hard/a-: 1}, the key must be a standard resource]
---
object:
  apiVersion: v1
  kind: LimitRange
  metadata: {name: team}
  spec:
    limits:
      - type: Container
        min: {cpu: 100m}
        defaultRequest: {cpu: 200m, example.com/gpu: 1}
        default: {cpu: 500m, example.com/gpu: 1}
        max: {cpu: 1}
        maxLimitRequestRatio: {cpu: 10}
      - {type: Pod, min: {memory: 1Mi}, max: {memory: 1Gi}}
      - {type: PersistentVolumeClaim, max: {storage: 1Gi}}
create:
  - [{/spec/limits/0/default/.: 1}, the key must be cpu]
  - [{/spec/limits/0/default/cpu: "100m"}, "/spec/limits/0/defaultRequest/cpu: must keep defaultRequest at or below default"]
  - [{/spec/limits/0/default/cpu: 10}, must keep default at or below max]
  - [{/spec/limits/0/default/example.com~1gpu: 2}, "/spec/limits/0/defaultRequest/example.com~1gpu: must equal the default limit for this resource"]
  - [{/spec/limits/0/defaultRequest/ a: "200m"}, the key must be cpu]
  - [{/spec/limits/0/max/a_b: 1}, the key must be cpu]
  - [{/spec/limits/0/maxLimitRequestRatio/: 10}, the key must be cpu]
  - [{/spec/limits/0/maxLimitRequestRatio/cpu: "100m"}, must be at least 1]
  - [{/spec/limits/0/maxLimitRequestRatio/cpu: 11}, must not be above max divided by min]
  - [{/spec/limits/0/min/: "100m"}, the key must be cpu]
  - [{/spec/limits/1/default: {cpu: 1000}}, may not be set for a Pod]
  - [{/spec/limits/1/defaultRequest: {cpu: -1}}, may not be set for a Pod]
  - [{/spec/limits/1/max/memory: -1}, "/spec/limits/1/min/memory: must keep min at or below max"]
  - [{/spec/limits/1/type: a}, must be Pod]
  - [{/spec/limits/2/default: {cpu: "500m", "..a": 1}}, "/spec/limits/2/default/..a: the key must be a standard resource"]
  - [{/spec/limits/2/defaultRequest: {a: 0}}, "/spec/limits/2/defaultRequest/a: the key must be a standard resource"]
  - [{/spec/limits/2/max/ a: "1Gi"}, the key must be a standard resource]
  - [{/spec/limits/2/max: null}, "/spec/limits/2: must have a min or max for storage"]
  - [{/spec/limits/2/maxLimitRequestRatio: {a: "100m"}}, "/spec/limits/2/maxLimitRequestRatio/a: the key must be a standard resource"]
  - [{/spec/limits/2/maxLimitRequestRatio: {storage: "100m"}}, "/spec/limits/2/maxLimitRequestRatio/storage: must be at least 1"]
  - [{/spec/limits/2/min: {a_b: 1000}}, "/spec/limits/2/min/a_b: the key must be a standard resource"]
  - [{/spec/limits/2/type: ""}, is required]
  - [{/spec/limits/2/type: Pod}, repeats the type of an earlier item]
