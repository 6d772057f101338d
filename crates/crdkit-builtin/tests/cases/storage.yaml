object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteOnce, ReadOnlyMany]
    storageClassName: fast
    volumeAttributesClassName: gold
    volumeMode: Filesystem
    volumeName: pv-1
    selector: {matchLabels: {a: b}}
    resources: {requests: {storage: 2Gi}, limits: {storage: 4Gi}}
    dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: a}
    dataSourceRef: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: a}
create:
  - [{"/spec/selector/matchLabels/*": b}, the key must be 1 to 63 letters]
  - [{/spec/accessModes/0: ReadWriteOncePod}, "/spec/accessModes: must not have ReadWriteOncePod beside another mode"]
  - [{/spec/dataSource/name: A}, "/spec/dataSource: must name the same object as dataSourceRef"]
  - [{/spec/dataSourceRef/apiGroup: "-dash"}, must be 1 to 253 lower-case letters]
  - [{/spec/dataSourceRef/name: null}, is required]
  - [{/spec/resources: null}, must have requests.storage]
  - [{/spec/storageClassName: "*"}, must be 1 to 253 lower-case letters]
  - [{/spec/volumeMode: a}, must be one of]
update:
  - [{/spec/accessModes: [ReadOnlyMany]}, cannot be changed]
  - [{/spec/dataSourceRef: null}]
  - [{/spec/resources/requests/storage: "1Gi"}, "must not shrink to the volume's size or below"]
  - [{/spec/resources/requests/storage: "3Gi"}]
  - [{/spec/storageClassName: slow}, cannot be changed]
  - [{/spec/volumeMode: Block}, cannot be changed]
  - [{/spec/volumeName: pv-2}, cannot be changed]
---
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: clone}
  spec:
    accessModes: [ReadWriteOncePod]
    resources: {requests: {storage: 2Gi}}
    dataSource: {kind: PersistentVolumeClaim, name: data}
create:
  - [{/spec/accessModes/0: ""}, must be one of]
  - [{/spec/accessModes: []}, is required]
  - [{/spec/dataSource/kind: Dropped}]
  - [{/spec/dataSource/name: ""}, is required]
update:
  - [{/spec/dataSource/name: tmp}, cannot be changed]
  - [{/spec/resources/requests/.: "2Gi"}, "/spec/resources/requests: must not change"]
  - [{/spec/storageClassName: fast, /spec/volumeName: pv-2}]
---
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: csi}
  spec:
    accessModes: [ReadWriteOnce]
    capacity: {storage: 1Gi}
    persistentVolumeReclaimPolicy: Retain
    storageClassName: fast
    volumeAttributesClassName: gold
    volumeMode: Block
    csi:
      driver: disks.example.com
      volumeHandle: a
      controllerExpandSecretRef: {name: a, namespace: a}
      nodeStageSecretRef: {name: a, namespace: a}
      nodePublishSecretRef: {name: a, namespace: a}
create:
  - [{/metadata/labels: {ok: "*"}}, "/metadata/labels/ok: must be at most 63 letters"]
  - [{/spec/capacity/: "1Gi"}, "/spec/capacity: must have storage and nothing else"]
  - [{/spec/csi/controllerExpandSecretRef/name: ""}, is required]
  - [{/spec/csi/controllerExpandSecretRef/name: A}, must be 1 to 253 lower-case letters]
  - [{/spec/csi/controllerExpandSecretRef/namespace: A}, must be 1 to 63 lower-case letters]
  - [{/spec/csi/controllerExpandSecretRef/namespace: null}, is required]
  - [{/spec/csi/controllerPublishSecretRef: {name: a}}, "/spec/csi/controllerPublishSecretRef/namespace: is required"]
  - [{/spec/csi/controllerPublishSecretRef: {}}, "/spec/csi/controllerPublishSecretRef/name: is required"]
  - [{/spec/csi/driver: ""}, is required]
  - [{/spec/csi/driver: "-dash"}, must be a domain name of at most 63 characters]
  - [{/spec/csi/nodeExpandSecretRef: {name: a}}, "/spec/csi/nodeExpandSecretRef/namespace: is required"]
  - [{/spec/csi/nodeExpandSecretRef: {namespace: a}}, "/spec/csi/nodeExpandSecretRef/name: is required"]
  - [{/spec/csi/nodePublishSecretRef/name: A}, must be 1 to 253 lower-case letters]
  - [{/spec/csi/nodePublishSecretRef/name: null}, is required]
  - [{/spec/csi/nodePublishSecretRef/namespace: ""}, is required]
  - [{/spec/csi/nodePublishSecretRef/namespace: A}, must be 1 to 63 lower-case letters]
  - [{/spec/csi/volumeHandle: ""}, is required]
  - [{/spec/flexVolume: {readOnly: true}}, "/spec/flexVolume/driver: is required"]
  - [{/spec/flocker: {}}, must have one of datasetName]
  - [{/spec/nodeAffinity: {required: {}}}, "/spec/nodeAffinity/required/nodeSelectorTerms: is required"]
  - [{/spec/nodeAffinity: {}}, "/spec/nodeAffinity/required: is required"]
  - [{/spec/persistentVolumeReclaimPolicy: a}, must be one of]
  - [{/spec/volumeAttributesClassName: ""}, must be 1 to 253 lower-case letters]
  - [{/spec: null}, is required]
update:
  - [{/spec/csi/controllerExpandSecretRef/name: data}, cannot be changed]
  - [{/spec/csi/controllerExpandSecretRef/namespace: ax}, cannot be changed]
  - [{/spec/csi/controllerExpandSecretRef: null}, cannot be changed]
  - [{/spec/csi/driver: a}, cannot be changed]
  - [{/spec/csi/nodePublishSecretRef/name: old}, cannot be changed]
  - [{/spec/csi/nodePublishSecretRef/namespace: shop}, cannot be changed]
  - [{/spec/csi/nodeStageSecretRef/name: A}, cannot be changed]
  - [{/spec/csi/nodeStageSecretRef/namespace: fast}, cannot be changed]
  - [{/spec/csi/nodeStageSecretRef: null}, cannot be changed]
  - [{/spec/csi/readOnly: true}, cannot be changed]
  - [{/spec/csi/volumeAttributes: {storage: a}}, "/spec/csi/volumeAttributes/storage: cannot be changed"]
  - [{/spec/csi/volumeHandle: app}, cannot be changed]
  - [{/spec/flexVolume: {driver: kubernetes.io/a}}, "/spec/flexVolume/driver: cannot be changed"]
---
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: local}
  spec:
    accessModes: [ReadWriteOnce]
    capacity: {storage: 1Gi}
    persistentVolumeReclaimPolicy: Recycle
    local: {path: /mnt/a}
    nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: host, operator: In, values: [a]}]}]}}
create:
  - [{/spec/capacity: null}, is required]
  - [{/spec/fc: {readOnly: true}}, must have one of targetWWNs]
  - [{/spec/local/path: ""}, is required]
  - [{/spec/local: null, /spec/hostPath: {path: /a}, /spec/flexVolume: {driver: a}}]
  - [{/spec/local: null, /spec/hostPath: {path: /}}, "/spec/persistentVolumeReclaimPolicy: must not be Recycle for the node's root"]
  - [{/spec/local: null}, "/spec: must have one of csi"]
  - [{/spec/nodeAffinity: null}, is required for a local volume]
  - [{/spec/volumeAttributesClassName: a}, may be set only on a csi volume]
update:
  - [{/spec/local/fsType: a}, cannot be changed]
  - [{/spec/local/path: /}, cannot be changed]
  - [{/spec/nodeAffinity/required/nodeSelectorTerms/0/matchExpressions: []}, cannot be changed]
  - [{/spec/nodeAffinity/required/nodeSelectorTerms: [{}, {}]}, cannot be changed]
---
object:
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: fast}
  provisioner: example.com/Disks
  parameters: {type: ssd}
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
  allowVolumeExpansion: true
  allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a, b]}]}]
create:
  - [{/allowedTopologies/0/matchLabelExpressions/0/key: ""}, is required]
  - [{/allowedTopologies/0/matchLabelExpressions/0/key: "."}, must be 1 to 63 letters]
  - [{/allowedTopologies/0/matchLabelExpressions/0/values: []}, is required]
  - [{/allowedTopologies/0/matchLabelExpressions/0/values: [a, b, a]}, "/allowedTopologies/0/matchLabelExpressions/0/values/2: repeats an earlier item"]
  - [{/allowedTopologies/0/matchLabelExpressions: []}, is required]
  - [{/allowedTopologies/0/matchLabelExpressions: [{key: zone, values: [a, b]}, {key: zone, values: [a, b]}]}, "/allowedTopologies/0/matchLabelExpressions/1/key: repeats the key of an earlier item"]
  - [{/provisioner: ""}, is required]
  - [{/provisioner: "*"}, must be a name]
  - [{/reclaimPolicy: "::1"}, must be one of]
  - [{/volumeBindingMode: a}, must be one of]
update:
  - [{"/parameters/101%": ssd}, cannot be changed]
  - [{/parameters/10.0.0.0~18: ssd}, cannot be changed]
  - [{/parameters/100Mi: ssd}, cannot be changed]
  - [{/parameters/a: ssd}, cannot be changed]
  - [{/parameters/kubernetes.io~1a: ssd}, cannot be changed]
  - [{/parameters/type: hdd}, cannot be changed]
  - [{/parameters/~1a: ssd}, cannot be changed]
  - [{/provisioner: a}, cannot be changed]
  - [{/reclaimPolicy: Retain}, cannot be changed]
  - [{/reclaimPolicy: null, /allowVolumeExpansion: false}]
  - [{/volumeBindingMode: null}, cannot be changed]
---
object:
  apiVersion: storage.k8s.io/v1
  kind: VolumeAttributesClass
  metadata: {name: gold}
  driverName: disks.example.com
  parameters: {iops: "100"}
create:
  - [{/driverName: ""}, is required]
  - [{/driverName: "*"}, must be a name]
  - [{/parameters: null}, is required]
update:
  - [{"/parameters/a:b": "100"}, cannot be changed]
  - [{/driverName: a}, cannot be changed]
  - [{/parameters/.: "100"}, cannot be changed]
  - [{/parameters/1Gi: "100"}, cannot be changed]
  - [{/parameters/None: "100"}, cannot be changed]
  - [{/parameters/cpu: "100"}, cannot be changed]
  - [{/parameters/iops: "1.5"}, cannot be changed]
---
object:
  apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: disks.example.com}
  spec:
    attachRequired: false
    fsGroupPolicy: File
    volumeLifecycleModes: [Persistent]
    tokenRequests: [{audience: a, expirationSeconds: 600}]
create:
  - [{/spec/fsGroupPolicy: ""}, must be one of]
  - [{/spec/tokenRequests/0/expirationSeconds: 1}, must be from 600 to 4294967296]
  - [{/spec/volumeLifecycleModes/0: ""}, must be one of]
update:
  - [{/spec: null}, "/spec/attachRequired: cannot be changed"]
