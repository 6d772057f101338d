object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    minReadySeconds: 5
    progressDeadlineSeconds: 60
    revisionHistoryLimit: 2
    strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}
    selector: {matchLabels: {app: web}, matchExpressions: [{key: tier, operator: In, values: [front]}]}
    template:
      metadata: {labels: {app: web, tier: front}}
      spec: {restartPolicy: Always, containers: [{name: app, image: app}]}
create:
  - [{/spec/minReadySeconds: -1}, must be at least 0]
  - [{/spec/minReadySeconds: 600, /spec/progressDeadlineSeconds: null}, "/spec/progressDeadlineSeconds: must be above minReadySeconds"]
  - [{/spec/replicas: -1}, must be at least 0]
  - [{/spec/selector/matchExpressions/0/operator: ""}, is required]
  - [{/spec/selector: {}}, must not be empty]
  - [{/spec/strategy/rollingUpdate/maxSurge: "0%"}, "/spec/strategy/rollingUpdate/maxUnavailable: must not be 0 when maxSurge is 0"]
  - [{/spec/strategy/rollingUpdate/maxSurge: "200%"}]
  - [{/spec/strategy/rollingUpdate/maxSurge: "25%x"}, must be a number without quotes]
  - [{/spec/strategy/rollingUpdate/maxSurge: -1}, must be at least 0]
  - [{/spec/strategy/rollingUpdate/maxUnavailable: "101%"}, "must be at most 100%"]
  - [{/spec/strategy/rollingUpdate/maxUnavailable: "5"}, must be a number without quotes]
  - [{/spec/strategy/rollingUpdate/maxUnavailable: -1}, must be at least 0]
  - [{/spec/strategy/type: Recreate}, "/spec/strategy/rollingUpdate: may be set only when type is RollingUpdate"]
  - [{/spec/strategy/type: app}, must be one of]
  - [{/spec/template/metadata/labels/tier: back}, "/spec/template/metadata/labels: must match the selector"]
  - [{/spec/template/spec/restartPolicy: Never}, must be Always]
update:
  - [{/spec/selector/matchExpressions/0/operator: NotIn}, cannot be changed]
  - [{/spec/selector/matchExpressions: null}, cannot be changed]
  - [{/spec/template/spec/containers/0/image: "app:2"}]
---
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent}
  spec:
    revisionHistoryLimit: 2
    updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0%}}
    selector: {matchLabels: {app: agent}}
    template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: app, image: app}]}}
create:
  - [{/spec/revisionHistoryLimit: -1}, must be at least 0]
  - [{/spec/selector: null}, is required]
  - [{/spec/updateStrategy/rollingUpdate/maxSurge: null}, "/spec/updateStrategy/rollingUpdate/maxUnavailable: must not be 0 when maxSurge is 0"]
  - [{/spec/updateStrategy/rollingUpdate/maxUnavailable: null}, "/spec/updateStrategy/rollingUpdate/maxSurge: may not be set unless maxUnavailable"]
  - [{/spec/updateStrategy/type: OnDelete}]
update:
  - [{/spec/selector/matchLabels/app: b, /spec/template/metadata/labels/app: b}, cannot be changed]
---
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    serviceName: db
    replicas: 1
    revisionHistoryLimit: 10
    podManagementPolicy: OrderedReady
    ordinals: {start: 1}
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Retain}
    updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1, maxUnavailable: 1}}
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec: {containers: [{name: db, image: db, volumeMounts: [{name: data, mountPath: /data}]}]}
    volumeClaimTemplates:
      - metadata: {name: data, labels: {a: b}}
        spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 1Gi}}}
      - {metadata: {name: spare}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
create:
  - [{/metadata/name: db.shop}, must be 1 to 63 lower-case letters]
  - [{/spec/ordinals/start: -1}, must be at least 0]
  - [{/spec/persistentVolumeClaimRetentionPolicy/whenDeleted: db}, must be one of]
  - [{/spec/persistentVolumeClaimRetentionPolicy/whenScaled: "*"}, must be one of]
  - [{/spec/podManagementPolicy: UPPER}, must be one of]
  - [{/spec/serviceName: DB}, must be 1 to 63 lower-case letters]
  - [{/spec/template/spec/containers/0/volumeDevices: [{name: spare, devicePath: /dev/a}]}]
  - [{/spec/template/spec/hostname: a.b}]
  - [{/spec/template/spec/subdomain: a.b}]
  - [{/spec/template/spec/volumes: [{name: data, secret: {}}]}]
  - [{/spec/updateStrategy/rollingUpdate/maxUnavailable: 0}]
  - [{/spec/updateStrategy/rollingUpdate/partition: -1}, must be at least 0]
  - [{/spec/updateStrategy/type: "*"}, must be one of]
  - [{/spec/updateStrategy/type: OnDelete}, "/spec/updateStrategy/rollingUpdate: may be set only when type is RollingUpdate"]
  - [{/spec/volumeClaimTemplates/0/metadata/name: other}, "/spec/template/spec/containers/0/volumeMounts/0/name: there is no volume named"]
  - [{/spec/volumeClaimTemplates/0/spec/dataSource: {kind: "*", name: tmp}}, "/spec/volumeClaimTemplates/0/spec/dataSource/kind: must be"]
  - [{/spec/volumeClaimTemplates/0/spec/dataSourceRef: {kind: "", name: plain, namespace: a}}, "/spec/volumeClaimTemplates/0/spec/dataSourceRef/kind: is required"]
  - [{/spec/volumeClaimTemplates/1/metadata/name: data}]
  - [{/spec/volumeClaimTemplates/1/metadata: null}, "/spec/volumeClaimTemplates/1/metadata/name: is required"]
  - [{/spec/volumeClaimTemplates/1/spec/dataSource: {name: app}}, "/spec/volumeClaimTemplates/1/spec/dataSource/kind: is required"]
  - [{/spec/volumeClaimTemplates/1/spec/dataSourceRef: {kind: a, name: about, namespace: a}}, "/spec/volumeClaimTemplates/1/spec/dataSourceRef/kind: must be"]
update:
  - [{/spec/podManagementPolicy: Parallel}, cannot be changed]
  - [{/spec/podManagementPolicy: null}]
  - [{/spec/replicas: 3}]
  - [{/spec/revisionHistoryLimit: 3}]
  - [{/spec/serviceName: other}, cannot be changed]
  - [{/spec/volumeClaimTemplates/0/metadata/labels/a: c}, cannot be changed]
  - [{/spec/volumeClaimTemplates/0/spec/dataSource: {kind: app, name: a}}, "/spec/volumeClaimTemplates/0/spec/dataSource/kind: cannot be changed"]
  - [{/spec/volumeClaimTemplates/0/spec/dataSourceRef: {kind: CSIDriver, name: disk}}, "/spec/volumeClaimTemplates/0/spec/dataSourceRef/kind: cannot be changed"]
  - [{/spec/volumeClaimTemplates/0/spec/resources/requests/storage: "1024Mi"}]
  - [{/spec/volumeClaimTemplates/0/spec/resources/requests/storage: "2Gi"}, cannot be changed]
  - [{/spec/volumeClaimTemplates/0/spec/resources: null}, cannot be changed]
  - [{/spec/volumeClaimTemplates/0/spec/volumeAttributesClassName: a}, cannot be changed]
  - [{/spec/volumeClaimTemplates/0/spec/volumeMode: Filesystem}]
  - [{/spec/volumeClaimTemplates/0/spec: null}, cannot be changed]
  - [{/spec/volumeClaimTemplates/1/metadata/namespace: a}, cannot be changed]
  - [{/spec/volumeClaimTemplates/1/metadata: null}, cannot be changed]
  - [{/spec/volumeClaimTemplates/1/spec/resources/requests: null}, cannot be changed]
  - [{/spec/volumeClaimTemplates: null}, cannot be changed]
---
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web}
  spec:
    selector: {matchExpressions: [{key: app, operator: Exists}, {key: old, operator: DoesNotExist}, {key: app, operator: NotIn, values: [db]}]}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: app}]}}
create:
  - [{/spec/selector/matchExpressions/0/values: [a]}, may be set only with an operator that compares]
  - [{/spec/selector/matchExpressions/1/key: ""}, is required]
  - [{/spec/selector/matchExpressions/1/key: "..a"}, must be 1 to 63 letters]
  - [{/spec/selector/matchExpressions/2/operator: a}, must be one of]
  - [{/spec/selector/matchExpressions/2/values: []}, is required with the operators In and NotIn]
update:
  - [{/spec/selector/matchExpressions/2/key: a}, cannot be changed]
  - [{/spec/selector/matchExpressions/2/values/0: "4"}, cannot be changed]
---
object:
  apiVersion: v1
  kind: ReplicationController
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {app: web}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: app}]}}
create:
  - [{/spec/selector: null}]
  - [{/spec/template/spec/activeDeadlineSeconds: 1}, may not be set except in a Pod or Job]
  - [{/spec/template: null}, is required]
  - [{/spec: null}, "/spec/selector: is required when the template has no labels"]
update:
  - [{/spec/selector/app: b, /spec/template/metadata/labels/app: b}]
---
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate}
  spec:
    activeDeadlineSeconds: 60
    backoffLimit: 1
    ttlSecondsAfterFinished: 60
    template:
      metadata: {labels: {app: migrate}}
      spec:
        restartPolicy: OnFailure
        serviceAccountName: migrate
        nodeSelector: {disk: ssd}
        volumes: [{name: config, configMap: {name: app}}, {name: tmp, emptyDir: {}}]
        containers:
          - name: app
            image: app:1
            ports: [{containerPort: 80}]
            env: [{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
            resources: {limits: {cpu: 0.5, memory: 1024Mi}}
            livenessProbe: {httpGet: {port: 80}}
            securityContext: {runAsUser: 0}
create:
  - [{/metadata/name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}, must have at most 63 characters]
  - [{/spec/backoffLimitPerIndex: -1}, must be at least 0]
  - [{/spec/completionMode: Indexed, /spec/parallelism: 1}, "/spec/completions: is required when completionMode is Indexed"]
  - [{/spec/completionMode: Indexed}]
  - [{/spec/selector: {matchExpressions: [{key: app, operator: DoesNotExist}]}}, "/spec/template/metadata/labels: must match the selector"]
  - [{/spec/selector: {matchLabels: {app: migrate}}}, may be set only when manualSelector is true]
  - [{/spec/selector: {matchLabels: {job-name: migrate}}}]
  - [{/spec/template/metadata/labels/controller-uid: other}, may be set only when manualSelector is true]
  - [{/spec/template/metadata/labels/job-name: other}, may be set only when manualSelector is true]
  - [{/spec/template/spec/restartPolicy: ""}, is required]
  - [{/spec/template/spec/volumes/1/emptyDir/sizeLimit: -1}, must not be negative]
update:
  - [{/spec/completions: 2}, must not change]
  - [{/spec/template/metadata/finalizers: [""]}, cannot be changed]
  - [{/spec/template/metadata/labels: null}, cannot be changed]
  - [{/spec/template/metadata/name: "100Mi"}, cannot be changed]
  - [{/spec/template/metadata/resourceVersion: "::1"}, cannot be changed]
  - [{/spec/template/metadata/selfLink: "a:b"}, cannot be changed]
  - [{/spec/template/metadata: null}, cannot be changed]
  - [{/spec/template/spec/containers/0/args: ["a=b"]}, cannot be changed]
  - [{/spec/template/spec/containers/0/env/0/name: app}, cannot be changed]
  - [{/spec/template/spec/containers/0/image: "app:2"}, cannot be changed]
  - [{/spec/template/spec/containers/0/imagePullPolicy: Never}, cannot be changed]
  - [{/spec/template/spec/containers/0/livenessProbe/failureThreshold: 2}, cannot be changed]
  - [{/spec/template/spec/containers/0/livenessProbe/httpGet/httpHeaders: [{name: X-Probe, value: a}]}, cannot be changed]
  - [{/spec/template/spec/containers/0/livenessProbe/httpGet/path: a}, cannot be changed]
  - [{/spec/template/spec/containers/0/livenessProbe/httpGet/port: 1}, cannot be changed]
  - [{/spec/template/spec/containers/0/livenessProbe/timeoutSeconds: 4000}, cannot be changed]
  - [{/spec/template/spec/containers/0/name: a}, cannot be changed]
  - [{/spec/template/spec/containers/0/ports/0/containerPort: 2}, cannot be changed]
  - [{/spec/template/spec/containers/0/resources: null}, cannot be changed]
  - [{/spec/template/spec/containers/0/securityContext/allowPrivilegeEscalation: false}, cannot be changed]
  - [{/spec/template/spec/containers/0/securityContext/runAsNonRoot: true}, cannot be changed]
  - [{/spec/template/spec/containers/0/securityContext/runAsUser: null}, cannot be changed]
  - [{/spec/template/spec/containers/0/securityContext/seLinuxOptions: {role: cpu}}, "/spec/template/spec/containers/0/securityContext/seLinuxOptions/role: cannot be changed"]
  - [{/spec/template/spec/containers/0/securityContext/seccompProfile: {type: Localhost, localhostProfile: audit.json}}, "/spec/template/spec/containers/0/securityContext/seccompProfile/localhostProfile: cannot be changed"]
  - [{/spec/template/spec/imagePullSecrets: [{}, {name: a}]}, cannot be changed]
  - [{/spec/template/spec/nodeName: node-1}, cannot be changed]
  - [{/spec/template/spec/nodeSelector/disk: hdd}, cannot be changed]
  - [{/spec/template/spec/readinessGates: [{conditionType: a}]}, cannot be changed]
  - [{/spec/template/spec/restartPolicy: Never}, cannot be changed]
  - [{/spec/template/spec/terminationGracePeriodSeconds: 0}, cannot be changed]
  - [{/spec/template/spec/volumes/0/configMap/name: APP}, cannot be changed]
  - [{/spec/template/spec/volumes/0/configMap: null}, cannot be changed]
  - [{/spec/template/spec/volumes/0/name: a}, cannot be changed]
  - [{/spec/template/spec/volumes: []}, cannot be changed]
---
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: shards}
  spec:
    completionMode: Indexed
    completions: 10
    parallelism: 2
    backoffLimitPerIndex: 1
    maxFailedIndexes: 5
    managedBy: example.com/queue
    podReplacementPolicy: Failed
    successPolicy: {rules: [{succeededIndexes: "0,2-4", succeededCount: 4}, {succeededCount: 9}]}
    podFailurePolicy:
      rules:
        - {action: FailIndex, onExitCodes: {containerName: app, operator: In, values: [1, 2]}}
        - {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "True"}]}
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}
create:
  - [{/metadata/name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}, "must have at most 61 characters and no '.' in this Indexed"]
  - [{/metadata/name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}]
  - [{/spec/activeDeadlineSeconds: -1}, must be at least 0]
  - [{/spec/completions: 100001, /spec/maxFailedIndexes: null}, "/spec/maxFailedIndexes: is required with backoffLimitPerIndex and over 100000"]
  - [{/spec/managedBy: ""}, must be a domain and a path]
  - [{/spec/maxFailedIndexes: 101}, must be from 0 to 10]
  - [{/spec/parallelism: -1}, must be at least 0]
  - [{/spec/podFailurePolicy/rules/0/onExitCodes/operator: "*"}, must be one of]
  - [{/spec/podFailurePolicy/rules/0/onExitCodes/operator: null}, is required]
  - [{/spec/podFailurePolicy/rules/0/onExitCodes/values: [2, 1]}, must be in rising order]
  - [{/spec/podFailurePolicy/rules/0/onExitCodes/values: []}, is required]
  - [{/spec/podFailurePolicy/rules/0/onExitCodes: null}, "/spec/podFailurePolicy/rules/0: must have one of onExitCodes"]
  - [{/spec/podFailurePolicy/rules/0/onPodConditions: [{type: a}]}, "/spec/podFailurePolicy/rules/0: may have only one of onExitCodes"]
  - [{/spec/podFailurePolicy/rules/1/action: " a"}, must be one of]
  - [{/spec/podFailurePolicy/rules/1/action: null}, is required]
  - [{/spec/podFailurePolicy/rules/1/onPodConditions/0/status: app}, must be one of]
  - [{/spec/podFailurePolicy/rules/1/onPodConditions/0/type: ""}, is required]
  - [{/spec/podFailurePolicy/rules/1/onPodConditions/0/type: has space}, must be 1 to 63 letters]
  - [{/spec/podReplacementPolicy: ""}, must be]
  - [{/spec/successPolicy/rules/0/succeededCount: 5}, must be from 0 to 4]
  - [{/spec/successPolicy/rules/0/succeededIndexes: "0,2-10"}, must be rising indexes below completions]
  - [{/spec/successPolicy/rules/0/succeededIndexes: "0-3,3"}, must be rising indexes below completions]
  - [{/spec/successPolicy/rules/0/succeededIndexes: "0-3,5-5"}, must be rising indexes below completions]
  - [{/spec/successPolicy/rules: []}, is required]
  - [{/spec/successPolicy/rules: [{}]}, "/spec/successPolicy/rules/0: must have succeededIndexes or succeededCount"]
  - [{/spec/template/spec/containers/0/name: a}, "/spec/podFailurePolicy/rules/0/onExitCodes/containerName: there is no container named"]
  - [{/spec/template/spec/restartPolicy: OnFailure}, must be]
update:
  - [{/spec/completions: 12}, must not change]
  - [{/spec/managedBy: null}, cannot be changed]
  - [{/spec/podFailurePolicy/rules/0/action: Ignore}, cannot be changed]
  - [{/spec/podFailurePolicy/rules/0/onExitCodes/containerName: null}, cannot be changed]
  - [{/spec/podFailurePolicy/rules/0/onExitCodes/values: [2]}, cannot be changed]
  - [{/spec/podFailurePolicy/rules/1/onPodConditions/0/type: a}, cannot be changed]
  - [{/spec/podFailurePolicy/rules: null}, cannot be changed]
  - [{/spec/podFailurePolicy: null}, cannot be changed]
  - [{/spec/successPolicy/rules/0/succeededCount: 0}, cannot be changed]
  - [{/spec/successPolicy/rules: [{}]}, cannot be changed]
  - [{/spec/template/metadata: {name: web, annotations: {kubernetes.io/ingress.class: nginx}}}, "/spec/template/metadata/annotations/kubernetes.io~1ingress.class: cannot be changed"]
  - [{/spec/template/spec/activeDeadlineSeconds: 5}, cannot be changed]
  - [{/spec/template/spec/containers/0/envFrom: [{prefix: DB_, secretRef: {name: db}}, {configMapRef: {name: app}}]}, cannot be changed]
  - [{/spec/template/spec/containers/0/startupProbe: {grpc: {port: 9000}}}, "/spec/template/spec/containers/0/startupProbe/grpc/port: cannot be changed"]
  - [{/spec/template/spec/containers/0/stdinOnce: true}, cannot be changed]
  - [{/spec/template/spec/hostAliases: [{ip: "192.0.2.1"}]}, cannot be changed]
  - [{/spec/template/spec/hostIPC: true}, cannot be changed]
  - [{/spec/template/spec/hostUsers: true}, cannot be changed]
  - [{/spec/template/spec/preemptionPolicy: Never}, cannot be changed]
---
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: queued}
  spec:
    suspend: true
    manualSelector: true
    selector: {matchLabels: {app: queued}}
    template:
      metadata: {labels: {app: queued}}
      spec: {restartPolicy: Never, nodeSelector: {disk: ssd}, containers: [{name: app, image: app}]}
create:
  - [{/spec/backoffLimitPerIndex: 0}, may be set only when completionMode is Indexed]
  - [{/spec/maxFailedIndexes: 0}, may be set only when completionMode is Indexed]
update:
  - [{/spec/completionMode: Indexed}, cannot be changed]
  - [{/spec/manualSelector: null}, is required as the stored Job has it]
  - [{/spec/template/metadata/deletionGracePeriodSeconds: 1}, cannot be changed]
  - [{/spec/template/metadata/generateName: pods}, cannot be changed]
  - [{/spec/template/metadata/generation: 256}, cannot be changed]
  - [{/spec/template/metadata/uid: UPPER}, cannot be changed]
  - [{/spec/template/spec/containers/0/resources: {limits: {cpu: 1}}}, "/spec/template/spec/containers/0/resources/limits/cpu: cannot be changed"]
  - [{/spec/template/spec/containers/0/stdin: true}, cannot be changed]
  - [{/spec/template/spec/containers/0/terminationMessagePath: a}, cannot be changed]
  - [{/spec/template/spec/containers/0/volumeDevices: [{devicePath: app, name: app}]}, cannot be changed]
  - [{/spec/template/spec/containers/0/volumeMounts: [{name: data, mountPath: /data}]}, cannot be changed]
  - [{/spec/template/spec/containers: [{name: app, image: app}, {name: app, image: app}]}, cannot be changed]
  - [{/spec/template/spec/dnsConfig: {nameservers: [], searches: ["_a.example.com.", "."]}}, "/spec/template/spec/dnsConfig/searches: cannot be changed"]
  - [{/spec/template/spec/hostNetwork: true}, cannot be changed]
  - [{/spec/template/spec/hostname: a}, cannot be changed]
  - [{/spec/template/spec/nodeSelector/disk: hdd}]
  - [{/spec/template/spec/priority: 5}, cannot be changed]
  - [{/spec/template/spec/runtimeClassName: gvisor}, cannot be changed]
  - [{/spec/template/spec/serviceAccount: web}, "/spec/template/spec/serviceAccountName: cannot be changed"]
  - [{/spec/template/spec/subdomain: app}, cannot be changed]
---
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report}
  spec:
    schedule: "*/5 0-6 1,15 JAN-jun ?"
    timeZone: Europe/Paris
    concurrencyPolicy: Forbid
    startingDeadlineSeconds: 60
    successfulJobsHistoryLimit: 1
    failedJobsHistoryLimit: 1
    jobTemplate:
      metadata: {labels: {app: report}}
      spec:
        completionMode: Indexed
        completions: 2
        podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "True"}]}]}
        template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}
create:
  - [{/metadata/name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}, must have at most 52 characters]
  - [{/spec/concurrencyPolicy: a..b}, must be one of]
  - [{/spec/failedJobsHistoryLimit: -1}, must be at least 0]
  - [{/spec/jobTemplate/spec/completionMode: app}, must be one of]
  - [{/spec/jobTemplate/spec/completions: -1}, must be at least 0]
  - [{/spec/jobTemplate/spec/completions: null}, is required when completionMode is Indexed]
  - [{/spec/jobTemplate/spec/manualSelector: true}, may not be set in a CronJob]
  - [{/spec/jobTemplate/spec/maxFailedIndexes: -1}, must be at least 0]
  - [{/spec/jobTemplate/spec/maxFailedIndexes: 5}, may be set only beside backoffLimitPerIndex]
  - [{/spec/jobTemplate/spec/podFailurePolicy/rules/0/action: FailIndex}, must not be FailIndex without backoffLimitPerIndex]
  - [{/spec/jobTemplate/spec/podFailurePolicy/rules/0/onPodConditions/0/status: null}]
  - [{/spec/jobTemplate/spec/selector: {}}, may not be set in a CronJob]
  - [{/spec/jobTemplate/spec/template/spec/containers/0/startupProbe: {grpc: {port: 9000}, httpGet: {port: 80}}}, may have only one of httpGet]
  - [{/spec/schedule: ""}, is required]
  - [{/spec/schedule: "*/0 * * * *"}, must have minutes from 0 to 59 in its first field]
  - [{/spec/schedule: "0 0 * * 7"}, must have weekdays from 0 to 6 or SUN to SAT in its fifth]
  - [{/spec/schedule: "0 0 0 * * *"}, must have five fields]
  - [{/spec/schedule: "5/10 *-x 1,,2 * *"}]
  - [{/spec/schedule: "@every 90m"}]
  - [{/spec/schedule: "@reboot"}, must be a shorthand]
  - [{/spec/schedule: "CRON_TZ=UTC 0 0 * * *"}, must not name a time zone]
  - [{/spec/startingDeadlineSeconds: -1}, must be at least 0]
  - [{/spec/successfulJobsHistoryLimit: -1}, must be at least 0]
  - [{/spec/timeZone: Local}, must be the name of a time zone]
  - [{/spec/timeZone: UTC}]
  - [{/spec/timeZone: europe/paris}, must be the name of a time zone]
update:
  - [{/spec/jobTemplate/spec/template/spec/containers/0/image: "app:2"}]
