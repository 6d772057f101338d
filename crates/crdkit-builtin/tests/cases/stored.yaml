# Updates of objects as the server returns them, with the fields that it filled in.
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
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {partition: 1, maxUnavailable: 1}
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - name: db
          image: db
          volumeMounts:
          - {name: data, mountPath: /data}
    volumeClaimTemplates:
    - metadata:
        name: data
        labels: {a: b}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: fast
        resources:
          requests: {storage: 1Gi}
    - metadata: {name: spare}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
stored:
  kind: StatefulSet
  apiVersion: apps/v1
  metadata: {name: db, namespace: default, uid: 4b33debe-bf63-475e-a012-13222469fca4}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - name: db
          image: db
          resources: {}
          volumeMounts:
          - {name: data, mountPath: /data}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: Always
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        dnsPolicy: ClusterFirst
        securityContext: {}
        schedulerName: default-scheduler
    volumeClaimTemplates:
    - kind: PersistentVolumeClaim
      apiVersion: v1
      metadata:
        name: data
        labels: {a: b}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        storageClassName: fast
        volumeMode: Filesystem
      status: {phase: Pending}
    - kind: PersistentVolumeClaim
      apiVersion: v1
      metadata: {name: spare}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        volumeMode: Filesystem
      status: {phase: Pending}
    serviceName: db
    podManagementPolicy: OrderedReady
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {partition: 1}
    revisionHistoryLimit: 10
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Retain}
    ordinals: {start: 1}
  status: {replicas: 0, availableReplicas: 0}
update:
  - [{/spec/volumeClaimTemplates/0/spec/resources/requests/storage: "2Gi"}, cannot be changed]
  - [{/spec/volumeClaimTemplates/0/spec/resources/requests/storage: "1024Mi"}]
  - [{/spec/volumeClaimTemplates/0/metadata/labels/a: c}, cannot be changed]
  - [{/spec/volumeClaimTemplates/0/spec/volumeMode: Filesystem}]
  - [{/spec/serviceName: other}, cannot be changed]
  - [{/spec/podManagementPolicy: null}]
  - [{/spec/podManagementPolicy: Parallel}, cannot be changed]
  - [{/spec/revisionHistoryLimit: 3}]
  - [{/spec/replicas: 3}]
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
      metadata:
        labels: {app: migrate}
      spec:
        restartPolicy: OnFailure
        serviceAccountName: migrate
        nodeSelector: {disk: ssd}
        volumes:
        - name: config
          configMap: {name: app}
        - name: tmp
          emptyDir: {}
        containers:
        - name: app
          image: app:1
          ports:
          - {containerPort: 80}
          env:
          - name: POD
            valueFrom:
              fieldRef: {fieldPath: metadata.name}
          resources:
            limits: {cpu: 0.5, memory: 1024Mi}
          livenessProbe:
            httpGet: {port: 80}
          securityContext: {runAsUser: 0}
stored:
  kind: Job
  apiVersion: batch/v1
  metadata: {name: migrate, namespace: default, uid: eea58963-04a1-4e84-8d58-76c6525d5a5c}
  spec:
    parallelism: 1
    completions: 1
    activeDeadlineSeconds: 60
    backoffLimit: 1
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: eea58963-04a1-4e84-8d58-76c6525d5a5c}
    manualSelector: false
    template:
      metadata:
        labels: {app: migrate, batch.kubernetes.io/controller-uid: eea58963-04a1-4e84-8d58-76c6525d5a5c, batch.kubernetes.io/job-name: migrate,
          controller-uid: eea58963-04a1-4e84-8d58-76c6525d5a5c, job-name: migrate}
      spec:
        volumes:
        - name: config
          configMap: {name: app, defaultMode: 420}
        - name: tmp
          emptyDir: {}
        containers:
        - name: app
          image: app:1
          ports:
          - {containerPort: 80, protocol: TCP}
          env:
          - name: POD
            valueFrom:
              fieldRef: {apiVersion: v1, fieldPath: metadata.name}
          resources:
            limits: {cpu: 500m, memory: 1Gi}
          livenessProbe:
            httpGet: {path: /, port: 80, scheme: HTTP}
            timeoutSeconds: 1
            periodSeconds: 10
            successThreshold: 1
            failureThreshold: 3
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
          securityContext: {runAsUser: 0}
        restartPolicy: OnFailure
        terminationGracePeriodSeconds: 30
        dnsPolicy: ClusterFirst
        nodeSelector: {disk: ssd}
        serviceAccountName: migrate
        serviceAccount: migrate
        securityContext: {}
        schedulerName: default-scheduler
    ttlSecondsAfterFinished: 60
    completionMode: NonIndexed
    suspend: false
    podReplacementPolicy: TerminatingOrFailed
  status: {}
update:
  - [{/spec/template/spec/containers/0/image: "app:2"}, cannot be changed]
  - [{/spec/template/spec/containers/0/securityContext/runAsUser: null}, cannot be changed]
  - [{/spec/template/spec/nodeSelector/disk: hdd}, cannot be changed]
  - [{/spec/completions: 2}, must not change]
---
object:
  apiVersion: v1
  kind: Service
  metadata: {name: plain}
  spec:
    type: NodePort
    selector: {app: web}
    ports:
    - {port: 80}
stored:
  kind: Service
  apiVersion: v1
  metadata: {name: plain, namespace: default, uid: 4b78b1f3-2bc1-4c6b-9b9d-29c8c3e19879}
  spec:
    ports:
    - {protocol: TCP, port: 80, targetPort: 80, nodePort: 31891}
    selector: {app: web}
    clusterIP: 10.0.63.32
    clusterIPs: [10.0.63.32]
    type: NodePort
    sessionAffinity: None
    externalTrafficPolicy: Cluster
    ipFamilies: [IPv4]
    ipFamilyPolicy: SingleStack
    internalTrafficPolicy: Cluster
  status:
    loadBalancer: {}
update:
  - [{/spec/type: ClusterIP, /spec/clusterIP: None}, "/spec/clusterIP: cannot be changed"]
  - [{/spec/type: ClusterIP}]
  - [{/spec/type: ClusterIP, /spec/ports/0/nodePort: 30999}, "/spec/ports/0/nodePort: may be set only when type is NodePort or LoadBalancer"]
---
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: clone}
  spec:
    accessModes: [ReadWriteOncePod]
    resources:
      requests: {storage: 2Gi}
    dataSource: {kind: PersistentVolumeClaim, name: data}
stored:
  kind: PersistentVolumeClaim
  apiVersion: v1
  metadata: {name: clone, namespace: default, uid: f093745b-8346-4511-a59b-703362a6bb1e}
  spec:
    accessModes: [ReadWriteOncePod]
    resources:
      requests: {storage: 2Gi}
    volumeMode: Filesystem
    dataSource: {apiGroup: null, kind: PersistentVolumeClaim, name: data}
    dataSourceRef: {apiGroup: null, kind: PersistentVolumeClaim, name: data}
  status:
    phase: Bound
    capacity: {storage: 2Gi}
update:
  - [{/spec/storageClassName: fast, /spec/volumeName: pv-2}]
