object:
  apiVersion: v1
  kind: Pod
  metadata: {name: containers}
  spec:
    restartPolicy: OnFailure
    terminationGracePeriodSeconds: 20
    initContainers:
      - {name: setup, image: setup, ports: [{containerPort: 80, hostPort: 80}]}
      - {name: proxy, image: proxy, restartPolicy: Always, startupProbe: {grpc: {port: 9000}}}
    containers:
      - name: app
        image: app:1
        imagePullPolicy: Never
        terminationMessagePolicy: File
        ports:
          - {name: http, containerPort: 80, hostPort: 80, protocol: TCP}
          - {name: dns, containerPort: 53, hostPort: 80, protocol: UDP, hostIP: ""}
        resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]
        livenessProbe:
          httpGet: {port: http, path: /ok, scheme: HTTPS, httpHeaders: [{name: X-Probe, value: a}]}
          successThreshold: 1
          terminationGracePeriodSeconds: 5
          initialDelaySeconds: 1
        readinessProbe: {tcpSocket: {port: 80}, periodSeconds: 5, timeoutSeconds: 2, failureThreshold: 2, successThreshold: 2}
        lifecycle: {postStart: {exec: {command: [warm]}}, preStop: {sleep: {seconds: 20}}}
create:
  - [{/spec/containers/0/image: " app"}, must be free of white space at both ends]
  - [{/spec/containers/0/imagePullPolicy: "::1"}, must be one of]
  - [{/spec/containers/0/lifecycle/postStart/exec/command: []}, is required]
  - [{/spec/containers/0/lifecycle/postStart/sleep: {seconds: 20}}, "/spec/containers/0/lifecycle/postStart: may have only one of exec"]
  - [{/spec/containers/0/lifecycle/postStart/sleep: {seconds: 70000}}, "must last from 0 seconds to the pod's"]
  - [{/spec/containers/0/lifecycle/preStop/httpGet: {port: 80}}, "/spec/containers/0/lifecycle/preStop: may have only one of httpGet"]
  - [{/spec/containers/0/lifecycle/preStop/sleep/seconds: 0}]
  - [{/spec/containers/0/lifecycle/preStop/sleep: null}, "/spec/containers/0/lifecycle/preStop: must have one of exec"]
  - [{/spec/containers/0/lifecycle/stopSignal: SIGNONE}]
  - [{/spec/containers/0/livenessProbe/exec: {command: [a]}}, "/spec/containers/0/livenessProbe: may have only one of exec"]
  - [{/spec/containers/0/livenessProbe/httpGet/httpHeaders/0/name: ""}, is required]
  - [{/spec/containers/0/livenessProbe/httpGet/httpHeaders/0/name: /a/../b}, must be letters]
  - [{/spec/containers/0/livenessProbe/httpGet/port: ""}, is required]
  - [{/spec/containers/0/livenessProbe/httpGet/port: "80"}, must be a port name]
  - [{/spec/containers/0/livenessProbe/httpGet/port: -1}, must be from 1 to 65535]
  - [{/spec/containers/0/livenessProbe/httpGet/scheme: "1.5"}, must be one of]
  - [{/spec/containers/0/livenessProbe/httpGet: null}, "/spec/containers/0/livenessProbe: must have one of exec"]
  - [{/spec/containers/0/livenessProbe/initialDelaySeconds: -1}, must be at least 0]
  - [{/spec/containers/0/livenessProbe/successThreshold: 2}, must be 1 for a liveness or startup probe]
  - [{/spec/containers/0/ports/0/hostPort: -1}, must be from 1 to 65535]
  - [{/spec/containers/0/ports/0/name: sixteen-letters-x}, must be a port name]
  - [{/spec/containers/0/ports/1/containerPort: -1}, must be from 1 to 65535]
  - [{/spec/containers/0/ports/1/name: http}, repeats the name of an earlier item]
  - [{/spec/containers/0/ports/1/protocol: TCP, /spec/containers/0/ports/1/hostIP: "10.0.0.1"}]
  - [{/spec/containers/0/ports/1/protocol: TCP}, "/spec/containers/0/ports/1/hostPort: repeats the hostPort"]
  - [{/spec/containers/0/readinessProbe/failureThreshold: -1}, must be at least 0]
  - [{/spec/containers/0/readinessProbe/grpc: {port: 80}}, "/spec/containers/0/readinessProbe: may have only one of tcpSocket"]
  - [{/spec/containers/0/readinessProbe/tcpSocket/port: "5"}, must be a port name]
  - [{/spec/containers/0/readinessProbe/tcpSocket/port: -1}, must be from 1 to 65535]
  - [{/spec/containers/0/readinessProbe/tcpSocket/port: 0}, is required]
  - [{/spec/containers/0/readinessProbe/terminationGracePeriodSeconds: 1}, may not be set on a readiness probe]
  - [{/spec/containers/0/readinessProbe/timeoutSeconds: -1}, must be at least 0]
  - [{/spec/containers/0/resizePolicy/0/resourceName: ""}, is required]
  - [{/spec/containers/0/resizePolicy/0/resourceName: a}, must be one of]
  - [{/spec/containers/0/resizePolicy/0/restartPolicy: ""}, is required]
  - [{/spec/containers/0/resizePolicy/0/restartPolicy: a}, must be one of]
  - [{/spec/containers/0/restartPolicy: Sometimes}]
  - [{/spec/ephemeralContainers: [{name: debug, image: debug}]}, may not be set when a pod is created]
  - [{/spec/hostNetwork: true}, "/spec/containers/0/ports/1/hostPort: must equal containerPort when hostNetwork is true"]
  - [{/spec/initContainers/0/lifecycle: {stopSignal: SIGTERM}}]
  - [{/spec/initContainers/0/lifecycle: {}}, may be set only on a sidecar]
  - [{/spec/initContainers/0/livenessProbe: {tcpSocket: {port: 1}}}, may be set only on a sidecar]
  - [{/spec/initContainers/0/name: "*"}, must be 1 to 63 lower-case letters]
  - [{/spec/initContainers/0/name: app}, repeats the name of an earlier item]
  - [{/spec/initContainers/0/resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]}]
  - [{/spec/initContainers/0/resources: {limits: {memory: -1}}}, "/spec/initContainers/0/resources/limits/memory: must not be negative"]
  - [{/spec/initContainers/1/envFrom: [{configMapRef: {name: app}, secretRef: {}}]}, "/spec/initContainers/1/envFrom/0: may have only one of configMapRef"]
  - [{/spec/initContainers/1/image: ""}, is required]
  - [{/spec/initContainers/1/livenessProbe: {initialDelaySeconds: 600}}, must have one of exec]
  - [{/spec/initContainers/1/restartPolicy: ""}, "/spec/initContainers/1/startupProbe: may be set only on a sidecar"]
  - [{/spec/initContainers/1/startupProbe/grpc/port: 0}, is required]
  - [{/spec/initContainers/1/startupProbe/grpc/port: 70000}, must be from 1 to 65535]
  - [{/spec/initContainers/1/startupProbe/grpc: null}, "/spec/initContainers/1/startupProbe: must have one of exec"]
  - [{/spec/initContainers/1/startupProbe/httpGet: {port: 80}}, "/spec/initContainers/1/startupProbe: may have only one of httpGet"]
  - [{/spec/initContainers/1/startupProbe/successThreshold: -1}, must be 1 for a liveness or startup probe]
  - [{/spec/nodeName: "."}, must be 1 to 253 lower-case letters]
  - [{/spec/restartPolicy: Never}, "/spec/containers/0/resizePolicy/0/restartPolicy: must be NotRequired when the pod's restartPolicy is Never"]
  - [{/spec/restartPolicy: a}, must be one of]
  - [{/spec/terminationGracePeriodSeconds: -1, /spec/containers/0/lifecycle/preStop/sleep/seconds: 1}]
  - [{/spec/terminationGracePeriodSeconds: 19}, "/spec/containers/0/lifecycle/preStop/sleep: must last from 0 seconds to the pod's"]
---
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: environment}
  spec:
    containers:
      - name: app
        image: app
        envFrom: [{prefix: DB_, secretRef: {name: db}}, {configMapRef: {name: app}}]
        env:
          - {name: 1st.value, value: a}
          - {name: NODE, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: spec.nodeName}}}
          - {name: APP, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
          - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}
          - {name: MEM, valueFrom: {resourceFieldRef: {resource: requests.memory, divisor: 1Mi}}}
          - {name: KEY, valueFrom: {secretKeyRef: {name: db, key: password}}}
          - {name: URL, valueFrom: {configMapKeyRef: {name: app, key: url, optional: true}}}
create:
  - [{/spec/containers/0/env/1/value: a}, "/spec/containers/0/env/1/valueFrom: may be set only without value"]
  - [{/spec/containers/0/env/1/valueFrom/fieldRef/apiVersion: a}, must be]
  - [{/spec/containers/0/env/1/valueFrom/fieldRef/fieldPath: metadata.labels}, must be one of]
  - [{/spec/containers/0/env/1/valueFrom/fieldRef/fieldPath: spec.host}]
  - [{/spec/containers/0/env/1/valueFrom: {fileKeyRef: {volumeName: a, path: a, key: a}}}, must have one of fieldRef]
  - [{/spec/containers/0/env/2/name: ""}, is required]
  - [{/spec/containers/0/env/2/valueFrom/fieldRef/fieldPath: "metadata.annotations['A.io/b']"}]
  - [{/spec/containers/0/env/2/valueFrom/fieldRef/fieldPath: "metadata.labels['a b']"}, must have a valid key between the brackets]
  - [{/spec/containers/0/env/2/valueFrom/fieldRef/fieldPath: null}, is required]
  - [{/spec/containers/0/env/3/valueFrom/resourceFieldRef/divisor: "1Mi"}, must be 1 or 1m for cpu]
  - [{/spec/containers/0/env/4/valueFrom/fieldRef: {fieldPath: metadata.name}}, "/spec/containers/0/env/4/valueFrom: may have only one of fieldRef"]
  - [{/spec/containers/0/env/4/valueFrom/resourceFieldRef/divisor: "1024Ki"}]
  - [{/spec/containers/0/env/4/valueFrom/resourceFieldRef/divisor: 1024}, must be 1 or a single unit]
  - [{/spec/containers/0/env/4/valueFrom/resourceFieldRef/resource: app}, must be one of]
  - [{/spec/containers/0/env/4/valueFrom/resourceFieldRef/resource: limits.hugepages-2Mi}]
  - [{/spec/containers/0/env/4/valueFrom/resourceFieldRef/resource: null}, is required]
  - [{/spec/containers/0/env/5/valueFrom/secretKeyRef/key: ""}, is required]
  - [{/spec/containers/0/env/5/valueFrom/secretKeyRef/key: "https://example.com/a"}, must be 1 to 253 letters]
  - [{/spec/containers/0/env/5/valueFrom/secretKeyRef/name: ""}, is required]
  - [{/spec/containers/0/env/5/valueFrom/secretKeyRef/name: "-1"}, must be 1 to 253 lower-case letters]
  - [{/spec/containers/0/env/6/valueFrom/configMapKeyRef/key: ""}, is required]
  - [{/spec/containers/0/env/6/valueFrom/configMapKeyRef/key: example.com/a}, must be 1 to 253 letters]
  - [{/spec/containers/0/env/6/valueFrom/configMapKeyRef/name: APP}, must be 1 to 253 lower-case letters]
  - [{/spec/containers/0/env/6/valueFrom/configMapKeyRef/name: null}, is required]
  - [{/spec/containers/0/envFrom/0/secretRef/name: DB}, must be the name of a ConfigMap or Secret]
  - [{/spec/containers/0/envFrom/0/secretRef/name: db-}]
  - [{/spec/containers/0/envFrom/1/configMapRef/name: ""}, is required]
  - [{/spec/containers/0/envFrom/1/configMapRef/name: a/../b}, must be the name of a ConfigMap or Secret]
  - [{/spec/containers/0/envFrom/1/secretRef: {name: db}}, "/spec/containers/0/envFrom/1: may have only one of configMapRef"]
  - [{/spec/containers/0/envFrom: [{}]}, "/spec/containers/0/envFrom/0: must have one of configMapRef"]
  - [{/spec/readinessGates: [{}]}, "/spec/readinessGates/0/conditionType: is required"]
  - [{/spec/serviceAccountName: "*"}, must be 1 to 253 lower-case letters]
---
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: resources}
  spec:
    resourceClaims: [{name: gpu, resourceClaimName: gpu}, {name: nic, resourceClaimTemplateName: nic}]
    resources: {requests: {cpu: 2}, limits: {cpu: 4, memory: 2Gi}}
    initContainers:
      - {name: proxy, image: proxy, restartPolicy: Always, resources: {requests: {cpu: 500m}}}
      - {name: setup, image: setup, resources: {requests: {cpu: 1500m}}}
    containers:
      - name: app
        image: app
        resources:
          claims: [{name: gpu}, {name: nic, request: a}, {name: nic, request: b}]
          requests: {cpu: 1, memory: 1Gi, example.com/gpu: 1, hugepages-2Mi: 4Mi}
          limits: {cpu: 2, memory: 1Gi, example.com/gpu: 1, hugepages-2Mi: 4Mi, ephemeral-storage: 1G}
create:
  - [{"/spec/resources/limits/0%": 4}, the key must be cpu]
  - [{/spec/containers/0/resources/claims/0/name: ""}, is required]
  - [{/spec/containers/0/resources/claims/0/name: gpus}, there is no item of resourceClaims named]
  - [{/spec/containers/0/resources/claims/1/request: "*"}, must be 1 to 63 lower-case letters]
  - [{/spec/containers/0/resources/claims/2/request: null}, "/spec/containers/0/resources/claims/2: repeats the claim of an earlier item"]
  - [{/spec/containers/0/resources/limits/1m: 2}, the key must be cpu]
  - [{/spec/containers/0/resources/limits/cpu: 5}, "must not be above the pod's limit"]
  - [{/spec/containers/0/resources/limits/example.com~1fpga: "500m"}, must be a whole number]
  - [{/spec/containers/0/resources/limits/example.com~1gpu: 2}, "/spec/containers/0/resources/requests/example.com~1gpu: must equal the limit for this resource"]
  - [{/spec/containers/0/resources/limits/example.com~1gpu: null}, is required for a resource that cannot be overcommitted]
  - [{/spec/containers/0/resources/limits/hugepages-1Gi: "4Mi"}, must be a whole number of pages]
  - [{/spec/containers/0/resources/limits/hugepages-x: "4Mi"}, must be a whole number of pages]
  - [{/spec/containers/0/resources/requests/1a: 1}, the key must be cpu]
  - [{/spec/containers/0/resources/requests/cpu: 1.0004, /spec/containers/0/resources/limits/cpu: 1.0001}]
  - [{/spec/containers/0/resources/requests/memory: "1025Mi"}, must not be above the limit]
  - [{/spec/containers/0/resources: {limits: {hugepages-2Mi: "4Mi"}}}, must have cpu or memory beside huge pages]
  - [{/spec/initContainers/0/resources/requests/example.com~1a: "500m"}, must be a whole number]
  - [{/spec/initContainers/0/terminationMessagePolicy: a}, must be one of]
  - [{/spec/initContainers/1/envFrom: [{}]}, "/spec/initContainers/1/envFrom/0: must have one of configMapRef"]
  - [{/spec/initContainers/1/name: ""}, is required]
  - [{/spec/initContainers/1/readinessProbe: {failureThreshold: 1}}, may be set only on a sidecar]
  - [{/spec/initContainers/1/resources/requests/cpu: "1501m"}, "/spec/resources/requests/cpu: must cover what the containers request together"]
  - [{/spec/initContainers/1/resources/requests/hugepages-1Gi: "1500m"}, must be a whole number of pages]
  - [{/spec/os: {name: windows}}, "/spec/resources: may not be set on a Windows pod"]
  - [{/spec/overhead: {hugepages-2Mi: "2Mi"}}, must have cpu or memory beside huge pages]
  - [{/spec/resourceClaims/1/resourceClaimName: ""}, must be 1 to 253 lower-case letters]
  - [{/spec/resourceClaims/1/resourceClaimName: a}, "/spec/resourceClaims/1: may have only one of resourceClaimName"]
  - [{/spec/resourceClaims/1/resourceClaimTemplateName: "*"}, must be 1 to 253 lower-case letters]
  - [{/spec/resources/claims: []}, may not be set for a whole pod]
  - [{/spec/resources/limits/hugepages-2Mi: "2Mi"}, must cover what the containers request together]
  - [{/spec/resources/limits/hugepages-2Mi: "4Mi", /spec/initContainers/0/resources/limits: {hugepages-2Mi: "2Mi"}}, must cover what the containers request together]
  - [{/spec/resources/limits/memory: "512Mi", /spec/containers/0/resources/limits/memory: null}, must cover what the containers request together]
  - [{/spec/resources/requests/: 2}, the key must be cpu]
  - [{/spec/resources: {limits: {hugepages-2Mi: "4Mi"}}}]
  - [{/spec/resources: {requests: {hugepages-2Mi: "4Mi", cpu: 2}}}, "/spec/resources/limits/hugepages-2Mi: is required for a resource that cannot be overcommitted"]
---
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: names}
  spec:
    containers: [{name: app, image: app}]
    activeDeadlineSeconds: 60
    hostname: web
    subdomain: shop
    serviceAccountName: web
    priorityClassName: high
    runtimeClassName: gvisor
    preemptionPolicy: Never
    overhead: {cpu: 100m}
    imagePullSecrets: [{name: registry}]
    readinessGates: [{conditionType: example.com/ready}]
    schedulingGates: [{name: example.com/quota}]
    hostAliases: [{ip: 10.1.2.3, hostnames: [db.local]}]
    dnsPolicy: None
    dnsConfig: {nameservers: [10.0.0.10], searches: [_a.example.com., .], options: [{name: ndots, value: "2"}]}
create:
  - [{/metadata/annotations: {kubernetes.io/config.mirror: a}}, "/metadata/annotations/kubernetes.io~1config.mirror: may be set only on a pod with a nodeName"]
  - [{/metadata/finalizers: [cleanup]}, "/metadata/finalizers/0: must be a name with a domain"]
  - [{/spec/activeDeadlineSeconds: 0}, must be from 1 to 2147483647]
  - [{/spec/containers/0/livenessProbe: {exec: {command: [warm]}, failureThreshold: -1, timeoutSeconds: 5}}, "/spec/containers/0/livenessProbe/failureThreshold: must be at least 0"]
  - [{/spec/containers/0/readinessProbe: {}}, must have one of exec]
  - [{/spec/dnsConfig/nameservers/0: "010.0.0.1"}]
  - [{/spec/dnsConfig/nameservers/0: a}, must be an IP address]
  - [{/spec/dnsConfig/nameservers: ["1.1.1.1", "1.1.1.2", "1.1.1.3", "1.1.1.4"]}, must have at most 3 items]
  - [{/spec/dnsConfig/nameservers: []}, is required when dnsPolicy is None]
  - [{/spec/dnsConfig/options/0/name: ""}, is required]
  - [{/spec/dnsConfig/searches/1: ""}, must be a domain name]
  - [{/spec/dnsConfig: null}, is required when dnsPolicy is None]
  - [{/spec/dnsPolicy: a}, must be one of]
  - [{/spec/hostAliases/0/hostnames/0: "::1"}, must be 1 to 253 lower-case letters]
  - [{/spec/hostAliases/0/ip: "0"}, must be an IP address]
  - [{/spec/hostAliases/0/ip: null}, is required]
  - [{/spec/hostname: "a:b"}, must be 1 to 63 lower-case letters]
  - [{/spec/hostnameOverride: Not A Name}]
  - [{/spec/nodeName: a}, may be set only without schedulingGates]
  - [{/spec/nodeSelector: {memory: /a/../b}}, "/spec/nodeSelector/memory: must be at most 63 letters"]
  - [{/spec/overhead/: "100m"}, the key must be cpu]
  - [{/spec/overhead/a~1b: "100m"}, must be a whole number]
  - [{/spec/preemptionPolicy: NEVER}, must be one of]
  - [{/spec/priorityClassName: a-}, must be 1 to 253 lower-case letters]
  - [{/spec/readinessGates/0/conditionType: "https://example.com/a"}, must be 1 to 63 letters]
  - [{/spec/resourceClaims: [{name: app}]}, "/spec/resourceClaims/0: must have one of resourceClaimName"]
  - [{/spec/resourceClaims: [{name: example.com/quota, resourceClaimName: gpu}]}, "/spec/resourceClaims/0/name: must be 1 to 63 lower-case letters"]
  - [{/spec/runtimeClassName: ""}, must be 1 to 253 lower-case letters]
  - [{/spec/schedulingGates/0/name: "*"}, must be 1 to 63 letters]
  - [{/spec/schedulingGates/0/name: null}, is required]
  - [{/spec/schedulingGates: [{name: example.com/quota}, {name: example.com/quota}]}, "/spec/schedulingGates/1/name: repeats the name of an earlier item"]
  - [{/spec: null}, "/spec/containers: is required"]
---
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: scheduling, labels: {app: web, rev: "1"}}
  spec:
    containers: [{name: app, image: app}]
    nodeSelector: {disk: ssd}
    tolerations:
      - {key: gpu, operator: Equal, value: a, effect: NoSchedule}
      - {operator: Exists, effect: NoExecute, tolerationSeconds: 30}
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions: [{key: zone, operator: In, values: [a]}, {key: cores, operator: Gt, values: ["4"]}]
              matchFields: [{key: metadata.name, operator: NotIn, values: [node-1]}]
        preferredDuringSchedulingIgnoredDuringExecution:
          - {weight: 10, preference: {matchExpressions: [{key: spot, operator: Exists}, {key: os, operator: NotIn, values: [a]}]}}
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: zone
            labelSelector: {matchLabels: {app: web}}
            namespaces: [shop]
            namespaceSelector: {matchExpressions: [{key: team, operator: In, values: [a]}]}
            matchLabelKeys: [rev]
            mismatchLabelKeys: [tenant]
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {topologyKey: host}}]
    topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: host, whenUnsatisfiable: ScheduleAnyway, nodeTaintsPolicy: Honor}
      - maxSkew: 2
        topologyKey: zone
        whenUnsatisfiable: DoNotSchedule
        minDomains: 2
        nodeAffinityPolicy: Ignore
        labelSelector: {matchLabels: {app: web}}
        matchLabelKeys: [rev]
create:
  - [{/spec/affinity/nodeAffinity/preferredDuringSchedulingIgnoredDuringExecution/0/preference/matchExpressions/0/operator: Lt}, "/spec/affinity/nodeAffinity/preferredDuringSchedulingIgnoredDuringExecution/0/preference/matchExpressions/0/values: is required"]
  - [{/spec/affinity/nodeAffinity/preferredDuringSchedulingIgnoredDuringExecution/0/preference/matchExpressions/1/values/0: a b}]
  - [{/spec/affinity/nodeAffinity/preferredDuringSchedulingIgnoredDuringExecution/0/weight: 0}, is required]
  - [{/spec/affinity/nodeAffinity/preferredDuringSchedulingIgnoredDuringExecution/0/weight: 600}, must be from 1 to 100]
  - [{/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchExpressions/0/values: ["", " a"]}, "/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchExpressions/0/values/1: must be at most 63 letters"]
  - [{/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchExpressions/1/values: ["4", "4"]}, must have at most 1 item]
  - [{/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchFields/0/key: "*"}, must be]
  - [{/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchFields/0/key: null}, is required]
  - [{/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchFields/0/operator: Lt}, must be one of]
  - [{/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchFields/0/operator: null}, is required]
  - [{/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchFields/0/values/0: a-}, must be 1 to 253 lower-case letters]
  - [{/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchFields/0/values: []}, is required]
  - [{/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchFields/0/values: [node-1, node-1]}, must have at most 1 item]
  - [{/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms: []}, is required]
  - [{/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/labelSelector: null}, "/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/matchLabelKeys: may be set only beside labelSelector"]
  - [{/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/matchLabelKeys/0: app}, must not be in labelSelector too]
  - [{/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/matchLabelKeys/0: tenant}, must not be in mismatchLabelKeys too]
  - [{/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/matchLabelKeys: [a, ""]}, "/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/matchLabelKeys/1: must be 1 to 63 letters"]
  - [{/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/mismatchLabelKeys/0: "-dash"}, must be 1 to 63 letters]
  - [{/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/namespaces/0: ""}, must be 1 to 63 lower-case letters]
  - [{/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/topologyKey: "2026-13-01T00:00:00Z"}, must be 1 to 63 letters]
  - [{/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/0/topologyKey: null}, is required]
  - [{/spec/affinity/podAntiAffinity/preferredDuringSchedulingIgnoredDuringExecution/0/podAffinityTerm/matchLabelKeys: ["."]}, may be set only beside labelSelector]
  - [{/spec/affinity/podAntiAffinity/preferredDuringSchedulingIgnoredDuringExecution/0/podAffinityTerm/mismatchLabelKeys: [a]}, may be set only beside labelSelector]
  - [{/spec/affinity/podAntiAffinity/preferredDuringSchedulingIgnoredDuringExecution/0/podAffinityTerm/topologyKey: "::1"}, must be 1 to 63 letters]
  - [{/spec/affinity/podAntiAffinity/preferredDuringSchedulingIgnoredDuringExecution/0/podAffinityTerm: null}, "/spec/affinity/podAntiAffinity/preferredDuringSchedulingIgnoredDuringExecution/0/podAffinityTerm/topologyKey: is required"]
  - [{/spec/containers/0/image: ""}, is required]
  - [{/spec/containers/0/lifecycle: {postStart: {}}}, "/spec/containers/0/lifecycle/postStart: must have one of exec"]
  - [{/spec/containers/0/ports: [{hostIP: ""}]}, "/spec/containers/0/ports/0/containerPort: is required"]
  - [{/spec/nodeSelector/: ssd}, the key must be 1 to 63 letters]
  - [{/spec/overhead: {memory: -1}}, "/spec/overhead/memory: must not be negative"]
  - [{/spec/resourceClaims: [{}]}, "/spec/resourceClaims/0/name: is required"]
  - [{/spec/tolerations/0/effect: Honor}, must be one of]
  - [{/spec/tolerations/0/operator: In}, must be one of]
  - [{/spec/tolerations/0/value: "::1"}, must be at most 63 letters]
  - [{/spec/tolerations/1/effect: null}, must be NoExecute when tolerationSeconds is set]
  - [{/spec/tolerations/1/value: a}, may be set only with the operator Equal]
  - [{/spec/topologySpreadConstraints/0/maxSkew: 0}, is required]
  - [{/spec/topologySpreadConstraints/0/minDomains: 2}, may be set only with DoNotSchedule]
  - [{/spec/topologySpreadConstraints/0/nodeTaintsPolicy: ""}, must be one of]
  - [{/spec/topologySpreadConstraints/0/topologyKey: ""}, is required]
  - [{/spec/topologySpreadConstraints/0/whenUnsatisfiable: "100Mi"}, must be one of]
  - [{/spec/topologySpreadConstraints/0/whenUnsatisfiable: null}, is required]
  - [{/spec/topologySpreadConstraints/0: {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}}, "/spec/topologySpreadConstraints/1: repeats the topologyKey and whenUnsatisfiable of an earlier"]
  - [{/spec/topologySpreadConstraints/1/labelSelector: null}, "/spec/topologySpreadConstraints/1/matchLabelKeys: may be set only beside labelSelector"]
  - [{/spec/topologySpreadConstraints/1/matchLabelKeys/0: ""}, must be 1 to 63 letters]
  - [{/spec/topologySpreadConstraints/1/matchLabelKeys/0: app, /metadata/labels: null}]
  - [{/spec/topologySpreadConstraints/1/matchLabelKeys/0: app}, must not be in labelSelector too]
  - [{/spec/topologySpreadConstraints/1/maxSkew: -1}, must be at least 1]
  - [{/spec/topologySpreadConstraints/1/minDomains: 0}, must be at least 1]
  - [{/spec/topologySpreadConstraints/1/nodeAffinityPolicy: a..b}, must be one of]
---
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: security}
  spec:
    os: {name: linux}
    hostUsers: false
    shareProcessNamespace: true
    securityContext:
      runAsUser: 1
      runAsGroup: 1
      fsGroup: 1
      fsGroupChangePolicy: Always
      supplementalGroups: [2]
      supplementalGroupsPolicy: Strict
      seLinuxChangePolicy: Recursive
      sysctls: [{name: net.core.somaxconn, value: "1"}, {name: kernel.shmmax, value: "1"}]
      seccompProfile: {type: Localhost, localhostProfile: audit.json}
      appArmorProfile: {type: RuntimeDefault}
    containers:
      - name: app
        image: app
        securityContext:
          runAsUser: 0
          privileged: false
          allowPrivilegeEscalation: false
          capabilities: {add: [NET_ADMIN], drop: [ALL]}
          procMount: Unmasked
          seccompProfile: {type: RuntimeDefault}
          appArmorProfile: {type: Localhost, localhostProfile: web}
create:
  - [{/metadata/annotations: {container.apparmor.security.beta.kubernetes.io/app: localhost/web}}]
  - [{/metadata/annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}, "/spec/containers/0/securityContext/appArmorProfile: must agree with the annotation for the same profile"]
  - [{/metadata/annotations: {container.seccomp.security.alpha.kubernetes.io/app: docker/default}}]
  - [{/metadata/annotations: {container.seccomp.security.alpha.kubernetes.io/app: unconfined}}, "/spec/containers/0/securityContext/seccompProfile: must agree with the annotation for the same profile"]
  - [{/metadata/annotations: {seccomp.security.alpha.kubernetes.io/pod: localhost/other}}, "/spec/securityContext/seccompProfile: must agree with the annotation for the same profile"]
  - [{/spec/containers/0/name: ""}, is required]
  - [{/spec/containers/0/securityContext/appArmorProfile/localhostProfile: ""}, must not be empty]
  - [{/spec/containers/0/securityContext/capabilities/add/0: CAP_SYS_ADMIN}, "/spec/containers/0/securityContext/allowPrivilegeEscalation: must not be false for a container that is privileged or adds"]
  - [{/spec/containers/0/securityContext/capabilities/add/0: SYS_ADMIN}]
  - [{/spec/containers/0/securityContext/privileged: true}, "/spec/containers/0/securityContext/allowPrivilegeEscalation: must not be false for a container that is privileged or adds"]
  - [{/spec/containers/0/securityContext/procMount: UNMASKED}, must be one of]
  - [{/spec/containers/0/securityContext/seccompProfile/type: ""}, is required]
  - [{/spec/containers/0/securityContext/seccompProfile/type: "::1"}, must be one of]
  - [{/spec/containers/0/terminationMessagePolicy: a}, must be one of]
  - [{/spec/hostIPC: true}, may be set only if hostUsers is not false]
  - [{/spec/hostNetwork: true}, may be set only if hostUsers is not false]
  - [{/spec/hostPID: true}, may be set only if hostUsers is not false]
  - [{/spec/hostUsers: null, /spec/containers/0/securityContext: null, /spec/hostIPC: true}, "/spec/securityContext/sysctls/1/name: must not be tuned when hostIPC is true"]
  - [{/spec/hostUsers: null, /spec/containers/0/securityContext: null, /spec/hostNetwork: true}, "/spec/securityContext/sysctls/0/name: must not be tuned when hostNetwork is true"]
  - [{/spec/hostUsers: null, /spec/containers/0/securityContext: null, /spec/hostPID: true}, "/spec/shareProcessNamespace: may be set only without hostPID"]
  - [{/spec/hostUsers: true}, "/spec/containers/0/securityContext/procMount: must be Default unless hostUsers is false"]
  - [{/spec/os/name: windows}, "/spec/hostUsers: may not be set on a Windows pod"]
  - [{/spec/securityContext/appArmorProfile/localhostProfile: ""}, may be set only when type is Localhost]
  - [{/spec/securityContext/appArmorProfile/type: ""}, is required]
  - [{/spec/securityContext/appArmorProfile/type: "1"}, must be one of]
  - [{/spec/securityContext/appArmorProfile/type: Localhost}, "/spec/securityContext/appArmorProfile/localhostProfile: is required when type is Localhost"]
  - [{/spec/securityContext/fsGroup: -1}, must be from 0 to 2147483647]
  - [{/spec/securityContext/fsGroupChangePolicy: app}, must be one of]
  - [{/spec/securityContext/runAsGroup: -1}, must be from 0 to 2147483647]
  - [{/spec/securityContext/runAsUser: -1}, must be from 0 to 2147483647]
  - [{/spec/securityContext/seLinuxChangePolicy: MountOption}, must be]
  - [{/spec/securityContext/seccompProfile/localhostProfile: null}, is required when type is Localhost]
  - [{/spec/securityContext/seccompProfile/type: Unconfined}, "/spec/securityContext/seccompProfile/localhostProfile: may be set only when type is Localhost"]
  - [{/spec/securityContext/supplementalGroups/0: 2147483648}, must be from 0 to 2147483647]
  - [{/spec/securityContext/supplementalGroupsPolicy: "1"}, must be one of]
  - [{/spec/securityContext/sysctls/0/name: ""}, is required]
  - [{/spec/securityContext/sysctls/0/name: ALL}, must be a name]
  - [{/spec/securityContext/sysctls/0/name: kernel.shmmax}, "/spec/securityContext/sysctls/1/name: repeats the name of an earlier item"]
  - [{/spec/securityContext/windowsOptions: {}}, may not be set on a Linux pod]
---
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: windows}
  spec:
    os: {name: windows}
    hostNetwork: true
    securityContext: {windowsOptions: {hostProcess: true, runAsUserName: NT AUTHORITY\SYSTEM}}
    containers:
      - {name: app, image: app, ports: [{containerPort: 80}, {containerPort: 81, hostPort: 81}]}
      - name: log
        image: log
        securityContext: {windowsOptions: {hostProcess: true, gmsaCredentialSpecName: web, gmsaCredentialSpec: "{}"}}
create:
  - [{/spec/containers/0/name: log}, "/spec/containers/1/name: repeats the name of an earlier item"]
  - [{/spec/containers/0/ports/1: {containerPort: 80}}, "/spec/containers/0/ports/1/hostPort: repeats the hostPort"]
  - [{/spec/containers/0/startupProbe: {failureThreshold: 600}}, must have one of exec]
  - [{/spec/containers/1/securityContext/allowPrivilegeEscalation: true}, may not be set on a Windows pod]
  - [{/spec/containers/1/securityContext/capabilities: {}}, may not be set on a Windows pod]
  - [{/spec/containers/1/securityContext/readOnlyRootFilesystem: true}, may not be set on a Windows pod]
  - [{/spec/containers/1/securityContext/windowsOptions/hostProcess: false}, "must agree with the pod's hostProcess"]
  - [{/spec/hostNetwork: false}, is required for host process containers]
  - [{/spec/hostPID: true}, may not be set on a Windows pod]
  - [{/spec/os/name: a}, must be one of]
  - [{/spec/securityContext/appArmorProfile: {type: Unconfined}}, may not be set on a Windows pod]
  - [{/spec/securityContext/fsGroup: 1}, may not be set on a Windows pod]
  - [{/spec/securityContext/fsGroupChangePolicy: Always}, may not be set on a Windows pod]
  - [{/spec/securityContext/runAsGroup: 2}, may not be set on a Windows pod]
  - [{/spec/securityContext/runAsUser: 1}, may not be set on a Windows pod]
  - [{/spec/securityContext/seLinuxChangePolicy: Recursive}, may not be set on a Windows pod]
  - [{/spec/securityContext/seLinuxOptions: {}}, may not be set on a Windows pod]
  - [{/spec/securityContext/seccompProfile: {type: RuntimeDefault}}, may not be set on a Windows pod]
  - [{/spec/securityContext/supplementalGroups: [2]}, may not be set on a Windows pod]
  - [{/spec/securityContext/supplementalGroupsPolicy: Merge}, may not be set on a Windows pod]
  - [{/spec/securityContext/sysctls: [{name: a, value: a}]}, may not be set on a Windows pod]
  - [{/spec/securityContext/windowsOptions/gmsaCredentialSpec: ""}, must not be empty]
  - [{/spec/securityContext/windowsOptions/gmsaCredentialSpecName: "::1"}, must be 1 to 253 lower-case letters]
  - [{/spec/securityContext/windowsOptions/runAsUserName: "a\\b\\c"}, must be a Windows user name]
  - [{/spec/securityContext: null}, "/spec: must have only host process containers"]
  - [{/spec/shareProcessNamespace: true}, may not be set on a Windows pod]
  - [{/spec/tolerations: [{}]}, "/spec/tolerations/0/operator: must be Exists when there is no key"]
---
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: mounts}
  spec:
    serviceAccountName: web
    containers:
      - name: app
        image: app
        securityContext: {privileged: true}
        volumeDevices: [{name: claim, devicePath: /dev/a}]
        volumeMounts:
          - {name: config, mountPath: /etc/app, subPath: a/b, readOnly: true, recursiveReadOnly: Enabled}
          - {name: host, mountPath: /host, subPathExpr: $(POD), mountPropagation: Bidirectional}
    volumes:
      - {name: config, configMap: {name: app, defaultMode: 420, items: [{key: a, path: a, mode: 256}]}}
      - {name: host, hostPath: {path: /var, type: Directory}}
      - {name: claim, persistentVolumeClaim: {claimName: data}}
      - {name: tls, secret: {secretName: tls, items: [{key: a, path: a}]}}
      - {name: tmp, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
      - {name: vault, csi: {driver: vault.example.com, nodePublishSecretRef: {name: vault}}}
      - name: scratch
        ephemeral:
          volumeClaimTemplate:
            metadata: {labels: {a: b}, annotations: {a: b}}
            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      - name: about
        downwardAPI:
          defaultMode: 420
          items:
            - {path: labels, fieldRef: {fieldPath: metadata.labels}}
            - {path: cpu, mode: 256, resourceFieldRef: {containerName: app, resource: limits.cpu}}
      - name: all
        projected:
          defaultMode: 420
          sources:
            - serviceAccountToken: {path: token, expirationSeconds: 600}
            - secret: {name: tls, items: [{key: a, path: a}]}
            - configMap: {name: app, items: [{key: b, path: b}]}
            - downwardAPI: {items: [{path: c, fieldRef: {fieldPath: metadata.name}}]}
create:
  - [{/metadata/name: "."}, must be 1 to 253 lower-case letters]
  - [{/spec/containers/0/name: "*"}, must be 1 to 63 lower-case letters]
  - [{/spec/containers/0/securityContext: null}, "/spec/containers/0/volumeMounts/1/mountPropagation: must not be Bidirectional unless the container is privileged"]
  - [{/spec/containers/0/volumeDevices/0/devicePath: ""}, is required]
  - [{/spec/containers/0/volumeDevices/0/devicePath: /host}, must not be in volumeMounts as well]
  - [{/spec/containers/0/volumeDevices/0/name: null}, is required]
  - [{/spec/containers/0/volumeDevices/0/name: tmp}, there is no persistentVolumeClaim or ephemeral volume named]
  - [{/spec/containers/0/volumeMounts/0/name: ""}, is required]
  - [{/spec/containers/0/volumeMounts/0/name: conifg}, there is no volume named]
  - [{/spec/containers/0/volumeMounts/0/readOnly: false}, "/spec/containers/0/volumeMounts/0/recursiveReadOnly: may be set only on a readOnly mount without propagation"]
  - [{/spec/containers/0/volumeMounts/0/recursiveReadOnly: c}, must be one of]
  - [{/spec/containers/0/volumeMounts/1/mountPath: ""}, is required]
  - [{/spec/containers/0/volumeMounts/1/mountPath: /etc/app}, repeats the mountPath of an earlier item]
  - [{/spec/containers/0/volumeMounts/1/mountPropagation: "1.5"}, must be one of]
  - [{/spec/containers/0/volumeMounts/1/subPath: app}, "/spec/containers/0/volumeMounts/1/subPathExpr: may be set only without subPath"]
  - [{/spec/hostUsers: false}, "/spec/containers/0/volumeDevices: may be set only if hostUsers is not false"]
  - [{/spec/os: {name: windows}}, "/spec/containers/0/securityContext/privileged: may not be set on a Windows pod"]
  - [{/spec/volumes/0/configMap/defaultMode: 644}, must be from 0 to 0777 in octal]
  - [{/spec/volumes/0/configMap/items/0/mode: -1}, must be from 0 to 0777 in octal]
  - [{/spec/volumes/0/configMap/name: ""}, is required]
  - [{/spec/volumes/0: {name: config, image: {}}, /spec/containers/0/volumeMounts/0/subPath: /a}]
  - [{/spec/volumes/1/hostPath/path: ""}, is required]
  - [{/spec/volumes/1/hostPath/type: tmp}, must be one of]
  - [{/spec/volumes/2/persistentVolumeClaim/claimName: mounts-scratch}, must not be the claim of an ephemeral volume]
  - [{/spec/volumes/2/persistentVolumeClaim/claimName: null}, is required]
  - [{/spec/volumes/3/name: "*"}, must be 1 to 63 lower-case letters]
  - [{/spec/volumes/3/secret/defaultMode: 70000}, must be from 0 to 0777 in octal]
  - [{/spec/volumes/3/secret/items/0/key: null}, is required]
  - [{/spec/volumes/3/secret/items/0/path: /ok}, "must be a relative path that neither starts with '..' nor"]
  - [{/spec/volumes/3/secret/items/0/path: null}, is required]
  - [{/spec/volumes/3/secret/secretName: null}, is required]
  - [{/spec/volumes/4/emptyDir: null}]
  - [{/spec/volumes/4: {name: tmp, image: {reference: a}}}]
  - [{/spec/volumes/6/ephemeral/volumeClaimTemplate/metadata/deletionGracePeriodSeconds: 5}, may not be set on the claim of an ephemeral volume]
  - [{/spec/volumes/6/ephemeral/volumeClaimTemplate/metadata/finalizers: [""]}, may not be set on the claim of an ephemeral volume]
  - [{/spec/volumes/6/ephemeral/volumeClaimTemplate/metadata/generateName: a}, may not be set on the claim of an ephemeral volume]
  - [{/spec/volumes/6/ephemeral/volumeClaimTemplate/metadata/generation: 5}, may not be set on the claim of an ephemeral volume]
  - [{/spec/volumes/6/ephemeral/volumeClaimTemplate/metadata/managedFields: [{apiVersion: apps/v1}]}, may not be set on the claim of an ephemeral volume]
  - [{/spec/volumes/6/ephemeral/volumeClaimTemplate/metadata/namespace: a}, may not be set on the claim of an ephemeral volume]
  - [{/spec/volumes/6/ephemeral/volumeClaimTemplate/metadata/selfLink: a}, may not be set on the claim of an ephemeral volume]
  - [{/spec/volumes/6/ephemeral/volumeClaimTemplate/metadata/uid: a}, may not be set on the claim of an ephemeral volume]
  - [{/spec/volumes/6/ephemeral/volumeClaimTemplate/spec/dataSource: {apiGroup: "::1", kind: app, name: app}}, "/spec/volumes/6/ephemeral/volumeClaimTemplate/spec/dataSource/apiGroup: must be 1 to 253 lower-case letters"]
  - [{/spec/volumes/6/ephemeral/volumeClaimTemplate: null}, is required]
  - [{/spec/volumes/6/fc: {}}, "/spec/volumes/6: may have only one of ephemeral"]
  - [{/spec/volumes/6/name: ""}, is required]
  - [{/spec/volumes/7/downwardAPI/defaultMode: 4000}, must be from 0 to 0777 in octal]
  - [{/spec/volumes/7/downwardAPI/items/0/fieldRef: null}, "/spec/volumes/7/downwardAPI/items/0: must have one of fieldRef"]
  - [{/spec/volumes/7/downwardAPI/items/1/fieldRef: {fieldPath: "metadata.labels['app']"}}, "/spec/volumes/7/downwardAPI/items/1: may have only one of fieldRef"]
  - [{/spec/volumes/7/downwardAPI/items/1/resourceFieldRef/containerName: ""}, is required]
  - [{/spec/volumes/8/projected/defaultMode: 1000000}, must be from 0 to 0777 in octal]
  - [{/spec/volumes/8/projected/sources/0/serviceAccountToken/expirationSeconds: 1}, must be from 600 to 4294967296]
  - [{/spec/volumes/8/projected/sources/0/serviceAccountToken/path: ""}, is required]
  - [{/spec/volumes/8/projected/sources/0/serviceAccountToken/path: b}]
  - [{/spec/volumes/8/projected/sources/1/downwardAPI: {}}, "/spec/volumes/8/projected/sources/1: may have only one of secret"]
  - [{/spec/volumes/8/projected/sources/1/secret/items/0/path: b}, "/spec/volumes/8/projected: must not project two files to one path"]
  - [{/spec/volumes/8/projected/sources/1/secret/name: ""}, is required]
---
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: sources}
  spec:
    containers: [{name: app, image: app}]
    volumes:
      - {name: aws, awsElasticBlockStore: {volumeID: a, partition: 1}}
      - {name: disk, azureDisk: {diskName: a, diskURI: /subscriptions/a, kind: Managed, cachingMode: None}}
      - {name: file, azureFile: {secretName: a, shareName: a}}
      - {name: ceph, cephfs: {monitors: [a]}}
      - {name: cinder, cinder: {volumeID: a, secretRef: {name: a}}}
      - {name: fc, fc: {targetWWNs: [a], lun: 1}}
      - {name: flex, flexVolume: {driver: a, options: {a: b}}}
      - {name: flocker, flocker: {datasetName: a}}
      - {name: gce, gcePersistentDisk: {pdName: a, partition: 1}}
      - {name: git, gitRepo: {repository: a, directory: a}}
      - {name: gluster, glusterfs: {endpoints: a, path: a}}
      - name: iscsi
        iscsi: {targetPortal: a, iqn: "iqn.2001-04.com.example:a", lun: 0, chapAuthSession: true, secretRef: {name: a}, initiatorName: eui.0123456789abcdef}
      - {name: nfs, nfs: {server: a, path: /a}}
      - {name: photon, photonPersistentDisk: {pdID: a}}
      - {name: portworx, portworxVolume: {volumeID: a}}
      - {name: quobyte, quobyte: {registry: "a:1,b:2", volume: a, tenant: a}}
      - {name: rbd, rbd: {monitors: [a], image: a}}
      - {name: scale, scaleIO: {gateway: a, system: a, volumeName: a, secretRef: {name: a}}}
      - {name: os, storageos: {volumeName: a, volumeNamespace: a, secretRef: {name: a}}}
      - {name: vsphere, vsphereVolume: {volumePath: a}}
create:
  - [{/spec/os: {}}, "/spec/os/name: is required"]
  - [{/spec/serviceAccount: "."}, must be 1 to 253 lower-case letters]
  - [{/spec/subdomain: a_b}, must be 1 to 63 lower-case letters]
  - [{/spec/volumes/0/awsElasticBlockStore/partition: -1}, must be from 0 to 255]
  - [{/spec/volumes/0/awsElasticBlockStore/volumeID: ""}, is required]
  - [{/spec/volumes/1/azureDisk/cachingMode: app}, must be one of]
  - [{/spec/volumes/1/azureDisk/diskName: null}, is required]
  - [{/spec/volumes/1/azureDisk/diskURI: "101%"}, must start with /subscriptions/ for this kind of disk]
  - [{/spec/volumes/1/azureDisk/diskURI: null}, is required]
  - [{/spec/volumes/1/azureDisk/kind: User}, must be one of]
  - [{/spec/volumes/1/azureDisk/kind: null}, "/spec/volumes/1/azureDisk/diskURI: must start with https:// for this kind of disk"]
  - [{/spec/volumes/10/glusterfs/endpoints: ""}, is required]
  - [{/spec/volumes/10/glusterfs/path: ""}, is required]
  - [{/spec/volumes/11/iscsi/initiatorName: a..b}, must be an iSCSI name that starts with iqn]
  - [{/spec/volumes/11/iscsi/iqn: /a}, must be an iSCSI name that starts with iqn]
  - [{/spec/volumes/11/iscsi/iqn: null}, is required]
  - [{/spec/volumes/11/iscsi/lun: 30090}, must be from 0 to 255]
  - [{/spec/volumes/11/iscsi/secretRef: null}, is required for CHAP authentication]
  - [{/spec/volumes/11/iscsi/targetPortal: null}, is required]
  - [{/spec/volumes/11/iscsi/targetPortal: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}, "/spec/volumes/11/iscsi/initiatorName: may be set only if the volume's name and targetPortal total"]
  - [{/spec/volumes/12/nfs/path: a}, "must be a path that starts with '/'"]
  - [{/spec/volumes/12/nfs/path: null}, is required]
  - [{/spec/volumes/12/nfs/server: ""}, is required]
  - [{/spec/volumes/13/photonPersistentDisk/pdID: ""}, is required]
  - [{/spec/volumes/14/portworxVolume/volumeID: null}, is required]
  - [{/spec/volumes/15/quobyte/registry: a}, "must be host:port"]
  - [{/spec/volumes/15/quobyte/registry: null}, is required]
  - [{/spec/volumes/15/quobyte/volume: null}, is required]
  - [{/spec/volumes/16/rbd/image: null}, is required]
  - [{/spec/volumes/16/rbd/monitors: []}, is required]
  - [{/spec/volumes/17/scaleIO/gateway: ""}, is required]
  - [{/spec/volumes/17/scaleIO/system: ""}, is required]
  - [{/spec/volumes/17/scaleIO/volumeName: ""}, is required]
  - [{/spec/volumes/18/storageos/volumeName: null}, is required]
  - [{/spec/volumes/18/storageos/volumeNamespace: "100Mi"}, must be 1 to 63 lower-case letters]
  - [{/spec/volumes/19/vsphereVolume/volumePath: null}, is required]
  - [{/spec/volumes/2/azureFile/secretName: null}, is required]
  - [{/spec/volumes/2/azureFile/shareName: null}, is required]
  - [{/spec/volumes/3/cephfs/monitors: []}, is required]
  - [{/spec/volumes/4/cinder/secretRef/name: ""}, is required]
  - [{/spec/volumes/4/cinder/volumeID: ""}, is required]
  - [{/spec/volumes/5/fc/lun: -1}, must be from 0 to 255]
  - [{/spec/volumes/5/fc/lun: null}, is required beside targetWWNs]
  - [{/spec/volumes/5/fc/targetWWNs: []}, "/spec/volumes/5/fc: must have one of targetWWNs"]
  - [{/spec/volumes/5/fc/wwids: ["127.0.0.1"]}, "/spec/volumes/5/fc: may have only one of targetWWNs"]
  - [{/spec/volumes/7/flocker/datasetName: null}, "/spec/volumes/7/flocker: must have one of datasetName"]
  - [{/spec/volumes/7/flocker/datasetUUID: "."}, "/spec/volumes/7/flocker: may have only one of datasetName"]
  - [{/spec/volumes/8/gcePersistentDisk/partition: 70000}, must be from 0 to 255]
  - [{/spec/volumes/8/gcePersistentDisk/pdName: ""}, is required]
  - [{/spec/volumes/8/name: fc}, repeats the name of an earlier item]
  - [{/spec/volumes/9/gitRepo/directory: /a/../b}, "must be a relative path with no '..' in it"]
  - [{/spec/volumes/9/gitRepo/repository: null}, is required]
---
object:
  apiVersion: v1
  kind: PodTemplate
  metadata: {name: template}
  template:
    metadata:
      labels: {app: web}
      annotations:
        container.apparmor.security.beta.kubernetes.io/app: runtime/default
        seccomp.security.alpha.kubernetes.io/pod: runtime/default
        controller.kubernetes.io/pod-deletion-cost: "-5"
    spec: {serviceAccount: web, nodeName: node-1, containers: [{name: app, image: app}]}
create:
  - [{/template/metadata/annotations/container.apparmor.security.beta.kubernetes.io~1app: "::1"}, must be runtime/default]
  - [{/template/metadata/annotations/controller.kubernetes.io~1pod-deletion-cost: "+5"}, "must be a 32-bit integer with no '+' or leading zero"]
  - [{/template/metadata/annotations/seccomp.security.alpha.kubernetes.io~1pod: "1.5"}, must be runtime/default]
  - [{/template/spec/containers/0/image: " "}]
  - [{/template/spec/containers/0/lifecycle: {preStop: {sleep: {seconds: 1}}}, /template/spec/terminationGracePeriodSeconds: -1}, "/template/spec/containers/0/lifecycle/preStop/sleep: must last from 0 seconds to the pod's"]
  - [{/template/spec/containers/0/name: other}, "/template/metadata/annotations/container.apparmor.security.beta.kubernetes.io~1app: must have a container's name at the end of its key"]
  - [{/template/spec/containers/0/readinessProbe: {exec: {command: [warm]}, periodSeconds: -1}}, "/template/spec/containers/0/readinessProbe/periodSeconds: must be at least 0"]
  - [{/template/spec/containers/0/securityContext: {appArmorProfile: {type: Unconfined}}}, "/template/spec/containers/0/securityContext/appArmorProfile: must agree with the annotation for the same profile"]
  - [{/template/spec/resources: {limits: {cpu: 1}}, /template/spec/containers/0/resources: {requests: {cpu: 2}}}]
  - [{/template/spec/securityContext: {appArmorProfile: {type: Unconfined}}}, "/template/spec/securityContext/appArmorProfile: must agree with the annotation for the same profile"]
  - [{/template/spec/securityContext: {seccompProfile: {type: Unconfined}}}, "/template/spec/securityContext/seccompProfile: must agree with the annotation for the same profile"]
