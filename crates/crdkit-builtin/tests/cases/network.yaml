object:
  apiVersion: v1
  kind: Service
  metadata: {name: inner}
  spec:
    selector: {app: web}
    clusterIP: 10.0.1.5
    clusterIPs: [10.0.1.5]
    ipFamilies: [IPv4]
    ipFamilyPolicy: SingleStack
    internalTrafficPolicy: Local
    trafficDistribution: PreferSameZone
    sessionAffinity: ClientIP
    sessionAffinityConfig: {clientIP: {timeoutSeconds: 60}}
    ports:
      - {name: http, port: 80, targetPort: http, appProtocol: kubernetes.io/h2c}
      - {name: quic, port: 80, targetPort: 8080, protocol: UDP}
create:
  - [{/metadata/annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: "10.0.0.0/8"}}, "/metadata/annotations/service.beta.kubernetes.io~1load-balancer-source-ranges: may be set only when type is LoadBalancer"]
  - [{/metadata/annotations: {service.kubernetes.io/topology-mode: Auto, service.kubernetes.io/topology-aware-hints: Disabled}}, "/metadata/annotations/service.kubernetes.io~1topology-mode: must agree with topology-aware-hints"]
  - [{/metadata/name: "1st"}, must be 1 to 63 lower-case letters]
  - [{/spec/clusterIP: ""}, is required beside clusterIPs]
  - [{/spec/clusterIPs/0: ""}, must be an IP address]
  - [{/spec/clusterIPs/0: "10.0.1.6"}, "/spec/clusterIPs: must start with clusterIP"]
  - [{/spec/clusterIPs: ["10.0.1.5", "10.0.1.6"]}, must have one address of each family]
  - [{/spec/externalTrafficPolicy: Local}, may be set only for a NodePort]
  - [{/spec/ipFamilies/0: IPv6}, must be the family of the cluster IP at the same place]
  - [{/spec/ipFamilies: [IPv4, IPv4]}, "/spec/ipFamilies/1: repeats an earlier item"]
  - [{/spec/ipFamilies: [IPv4, IPv6]}, "/spec/ipFamilyPolicy: must be PreferDualStack or RequireDualStack for two families"]
  - [{/spec/ipFamilyPolicy: ""}, must be one of]
  - [{/spec/ports/0/nodePort: 30000}, may be set only when type is NodePort or LoadBalancer]
  - [{/spec/ports/1/port: -1}, must be from 1 to 65535]
  - [{/spec/ports/1/protocol: TCP}, "/spec/ports/1: repeats the port and protocol of an earlier item"]
  - [{/spec/sessionAffinity: app}, must be one of]
  - [{/spec/sessionAffinityConfig/clientIP/timeoutSeconds: 0}, must be from 1 to 86400]
  - [{/spec/trafficDistribution: ""}, must be one of]
update:
  - [{/spec/clusterIP: "10.0.1.6", /spec/clusterIPs: null}, cannot be changed]
  - [{/spec/clusterIP: None, /spec/clusterIPs: null}, cannot be changed]
  - [{/spec/clusterIP: null, /spec/clusterIPs: null}]
  - [{/spec/type: ExternalName, /spec/externalName: a.example.com}]
---
object:
  apiVersion: v1
  kind: Service
  metadata: {name: outer}
  spec:
    type: LoadBalancer
    selector: {app: web}
    allocateLoadBalancerNodePorts: false
    loadBalancerClass: example.com/metal
    loadBalancerSourceRanges: [" 10.0.0.0/8"]
    externalIPs: [192.0.2.1]
    externalTrafficPolicy: Local
    healthCheckNodePort: 30100
    ports: [{name: a, port: 80, nodePort: 30080}, {name: b, port: 81, nodePort: 30081}]
create:
  - [{/spec/clusterIP: None}, must not be None for a NodePort or LoadBalancer]
  - [{/spec/clusterIP: cpu}, must be an IP address]
  - [{/spec/externalIPs/0: "."}, must be an IP address]
  - [{/spec/externalIPs/0: "169.254.0.1"}, must be neither unspecified]
  - [{/spec/externalTrafficPolicy: a}, must be one of]
  - [{/spec/healthCheckNodePort: -1}, must be from 1 to 65535]
  - [{/spec/healthCheckNodePort: 30080}, "/spec/ports/0/nodePort: must not be the healthCheckNodePort"]
  - [{/spec/loadBalancerClass: ""}, must be 1 to 63 letters]
  - [{/spec/loadBalancerSourceRanges/0: ""}, must be an address range]
  - [{/spec/loadBalancerSourceRanges: null, /metadata/annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: "10.0.0.0/8, a"}}, "/metadata/annotations/service.beta.kubernetes.io~1load-balancer-source-ranges: must be an address range"]
  - [{/spec/ports/0/name: ""}, is required when there are several ports]
  - [{/spec/ports/0/targetPort: -1}, must be from 1 to 65535]
  - [{/spec/ports/1/nodePort: 30080}, repeats the nodePort and protocol of an earlier item]
  - [{/spec/ports/1/targetPort: "5"}, must be a port name]
  - [{/spec/selector/: web}, the key must be 1 to 63 letters]
  - [{/spec: null}, "/spec/ports: is required unless the Service is headless"]
update:
  - [{/spec/healthCheckNodePort: 30101}, cannot be changed]
  - [{/spec/loadBalancerClass: example.com/other}, cannot be changed]
  - [{/spec/type: ClusterIP, /spec/loadBalancerSourceRanges: null}]
---
object:
  apiVersion: v1
  kind: Service
  metadata: {name: headless}
  spec: {clusterIP: None, selector: {app: db}}
create:
  - [{/metadata/labels: {a/b/c: ""}}, "/metadata/labels/a~1b~1c: the key must be 1 to 63 letters"]
  - [{/spec/internalTrafficPolicy: a}, must be one of]
  - [{/spec/selector: null, /spec/ipFamilies: [IPv4, IPv6]}]
update:
  - [{/spec/clusterIP: "10.0.1.9", /spec/ports: [{port: 80}]}, cannot be changed]
  - [{/spec/clusterIP: null, /spec/ports: [{port: 80}], /spec/type: NodePort}, must not be None for a NodePort or LoadBalancer]
  - [{/spec/clusterIP: null, /spec/ports: [{port: 80}]}]
  - [{/spec/clusterIP: null}]
---
object:
  apiVersion: v1
  kind: Service
  metadata: {name: alias}
  spec: {type: ExternalName, externalName: db.example.com.}
create:
  - [{/spec/allocateLoadBalancerNodePorts: true}, may be set only when type is LoadBalancer]
  - [{/spec/clusterIP: a}, may be set only when type is not ExternalName]
  - [{/spec/clusterIPs: ["-1"]}, may be set only when type is not ExternalName]
  - [{/spec/externalName: ""}, is required when type is ExternalName]
  - [{/spec/externalName: "*"}, must be a domain name in lower case]
  - [{/spec/healthCheckNodePort: 5}, may be set only for a LoadBalancer]
  - [{/spec/ipFamilies: [IPv4]}, may be set only when type is not ExternalName]
  - [{/spec/ipFamilyPolicy: SingleStack}, may be set only when type is not ExternalName]
  - [{/spec/loadBalancerSourceRanges: [""]}, may be set only when type is LoadBalancer]
  - [{/spec/ports: [{}]}, "/spec/ports/0/port: is required"]
---
object:
  apiVersion: v1
  kind: Service
  metadata: {name: plain}
  spec: {type: NodePort, selector: {app: web}, ports: [{port: 80}]}
create:
  - [{/spec/ipFamilies: [""]}, "/spec/ipFamilies/0: must be one of"]
  - [{/spec/loadBalancerClass: "1m"}, may be set only when type is LoadBalancer]
  - [{/spec/ports/0/nodePort: 70000}]
  - [{/spec/selector/app: "*"}, must be at most 63 letters]
  - [{/spec/type: a}, must be one of]
update:
  - [{/spec/type: ClusterIP, /spec/clusterIP: None}, "/spec/clusterIP: cannot be changed"]
  - [{/spec/type: ClusterIP}]
---
object:
  apiVersion: v1
  kind: Endpoints
  metadata: {name: db}
  subsets:
    - addresses: [{ip: 192.0.2.1, hostname: db-0, nodeName: node-1}]
      notReadyAddresses: [{ip: "2001:db8::1"}]
      ports: [{name: sql, port: 5432, protocol: TCP, appProtocol: sql}, {name: admin, port: 80}]
create:
  - [{/subsets/0/addresses/0/hostname: "1.5"}, must be 1 to 63 lower-case letters]
  - [{/subsets/0/addresses/0/ip: ""}, is required]
  - [{/subsets/0/addresses/0/ip: "*"}, must be an IP address]
  - [{/subsets/0/addresses/0/ip: "::1"}, must be neither unspecified]
  - [{/subsets/0/addresses/0/nodeName: ""}, must be 1 to 253 lower-case letters]
  - [{/subsets/0/notReadyAddresses/0/hostname: "a:b"}, must be 1 to 63 lower-case letters]
  - [{/subsets/0/notReadyAddresses/0/ip: ""}, is required]
  - [{/subsets/0/notReadyAddresses/0/ip: a}, must be an IP address]
  - [{/subsets/0/notReadyAddresses/0/nodeName: ""}, must be 1 to 253 lower-case letters]
  - [{/subsets: [{}, {notReadyAddresses: [{ip: "192.0.2.1"}]}]}, "/subsets/0: must have addresses or notReadyAddresses"]
---
object:
  apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: db}
  addressType: IPv4
  endpoints:
    - {addresses: [192.0.2.1], hostname: db-0, nodeName: node-1, zone: a, hints: {forZones: [{name: a}], forNodes: [{name: a}]}}
  ports: [{name: sql, port: 5432, protocol: TCP, appProtocol: sql}, {port: 80}]
create:
  - [{/addressType: IPv6}, "/endpoints/0/addresses/0: must be of the slice's addressType"]
  - [{/addressType: a}, must be one of]
  - [{/addressType: null}, is required]
  - [{/endpoints/0/addresses/0: a}, must be an IP address]
  - [{/endpoints/0/addresses: []}, is required]
  - [{/endpoints/0/hints/forNodes/0/name: ""}, is required]
  - [{/endpoints/0/hints/forNodes/0/name: /a}, must be 1 to 253 lower-case letters]
  - [{/endpoints/0/hints/forNodes: [{name: a}, {name: a}]}, "/endpoints/0/hints/forNodes/1: repeats an earlier item"]
  - [{/endpoints/0/hints/forZones/0/name: "*"}, must be at most 63 letters]
  - [{/endpoints/0/hints/forZones: [{name: a}, {name: a}]}, "/endpoints/0/hints/forZones/1: repeats an earlier item"]
  - [{/endpoints/0/hostname: "a:b"}, must be 1 to 63 lower-case letters]
  - [{/endpoints/0/nodeName: ""}, must be 1 to 253 lower-case letters]
  - [{/ports/0/protocol: ""}, must be one of]
  - [{/ports/1/appProtocol: ""}, must be 1 to 63 letters]
  - [{/ports/1/name: "*"}, must be 1 to 63 lower-case letters]
update:
  - [{/addressType: IPv6}, cannot be changed]
---
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, annotations: {kubernetes.io/ingress.class: nginx}}
  spec:
    ingressClassName: nginx
    defaultBackend: {resource: {apiGroup: example.com, kind: Bucket, name: static}}
    tls: [{hosts: ["*.example.com"], secretName: tls}]
    rules:
      - host: shop.example.com
        http:
          paths:
            - {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
            - {path: /a//b, pathType: ImplementationSpecific, backend: {service: {name: web, port: {name: http}}}}
create:
  - [{/metadata/annotations/a~1b~1c: "*"}, the key must be 1 to 63 letters]
  - [{/spec/defaultBackend/resource/apiGroup: ""}, must be 1 to 253 lower-case letters]
  - [{/spec/defaultBackend/resource/kind: ""}, is required]
  - [{/spec/defaultBackend/resource/kind: "."}, "must be free of '/' and '%'"]
  - [{/spec/defaultBackend/resource/name: "10.0.0.0/8"}, "must be free of '/' and '%'"]
  - [{/spec/defaultBackend/resource: null}, "/spec/defaultBackend: must have one of service"]
  - [{/spec/defaultBackend/service: {name: a}}, "/spec/defaultBackend: may have only one of service"]
  - [{/spec/ingressClassName: "."}, must be 1 to 253 lower-case letters]
  - [{/spec/ingressClassName: other}, "/metadata/annotations/kubernetes.io~1ingress.class: must agree with ingressClassName"]
  - [{/spec/rules/0/host: "10.0.0.1"}, must not be an IP address]
  - [{/spec/rules/0/host: "a.*.example.com"}, must be a domain name in lower case]
  - [{/spec/rules/0/http/paths/0/backend/resource: {kind: a, name: "::1"}}, "/spec/rules/0/http/paths/0/backend: may have only one of service"]
  - [{/spec/rules/0/http/paths/0/backend/service/port/number: -1}, must be from 1 to 65535]
  - [{/spec/rules/0/http/paths/0/backend/service: null}, "/spec/rules/0/http/paths/0/backend: must have one of service"]
  - [{/spec/rules/0/http/paths/0/path: null}, is required when pathType is Exact or Prefix]
  - [{/spec/rules/0/http/paths/0/pathType: ""}, is required]
  - [{/spec/rules/0/http/paths/0/pathType: a}, must be one of]
  - [{/spec/rules/0/http/paths/1/backend/service/name: "5m"}, must be 1 to 63 lower-case letters]
  - [{/spec/rules/0/http/paths/1/backend/service/port/name: Number}, must be a port name]
  - [{/spec/rules/0/http/paths/1/backend/service/port: null}, "/spec/rules/0/http/paths/1/backend: must give the service's port by either name or number"]
  - [{/spec/rules/0/http/paths/1/backend: null}, is required]
  - [{/spec/rules/0/http/paths/1/path: a}, "must be a path that starts with '/'"]
  - [{/spec/rules/0/http/paths/1/pathType: Exact}, "/spec/rules/0/http/paths/1/path: must be a path with no '//'"]
  - [{/spec/rules/0/http/paths: []}, is required]
  - [{/spec/tls/0/hosts/0: ""}, must be a domain name in lower case]
  - [{/spec/tls/0/secretName: TLS}, must be 1 to 253 lower-case letters]
  - [{/spec: null}, must have defaultBackend or rules]
update:
  - [{/spec/ingressClassName: other}]
---
object:
  apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: nginx}
  spec:
    controller: example.com/ingress
    parameters: {apiGroup: example.com, kind: Settings, name: a, scope: Namespace, namespace: a}
create:
  - [{/spec/controller: a}, must be a domain and a path]
  - [{/spec/parameters/apiGroup: ""}, must be 1 to 253 lower-case letters]
  - [{/spec/parameters/kind: ""}, is required]
  - [{/spec/parameters/kind: /a/../b}, "must be free of '/' and '%'"]
  - [{/spec/parameters/name: ""}, is required]
  - [{/spec/parameters/name: "10.0.0.0/8"}, "must be free of '/' and '%'"]
  - [{/spec/parameters/namespace: ""}, must be 1 to 63 lower-case letters]
  - [{/spec/parameters/namespace: null}, is required when scope is Namespace]
  - [{/spec/parameters/scope: ""}, must be one of]
  - [{/spec/parameters/scope: null}, "/spec/parameters/namespace: may be set only when scope is Namespace"]
  - [{/spec: null}, "/spec/controller: is required"]
---
object:
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: web}
  spec:
    podSelector: {matchLabels: {app: web}}
    policyTypes: [Ingress, Egress]
    ingress: [{from: [{podSelector: {}, namespaceSelector: {matchLabels: {team: a}}}], ports: [{port: http}]}]
    egress:
      - to: [{ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}]
        ports: [{protocol: UDP, port: 53, endPort: 54}]
create:
  - [{/spec/egress/0/ports/0/port: 80}, "/spec/egress/0/ports/0/endPort: must be from 80 to 65535"]
  - [{/spec/egress/0/ports/0/port: null}, "/spec/egress/0/ports/0/endPort: may be set only when port is a number"]
  - [{/spec/egress/0/to/0/ipBlock/cidr: "10.0.0.1/8"}]
  - [{/spec/egress/0/to/0/ipBlock/cidr: a}, must be an address range]
  - [{/spec/egress/0/to/0/ipBlock/cidr: null}, is required]
  - [{/spec/egress/0/to/0/ipBlock/except/0: ""}, must be an address range]
  - [{/spec/egress/0/to/0/ipBlock/except/0: "10.0.0.0/8"}, must be a smaller range inside cidr]
  - [{/spec/egress/0/to/0/ipBlock/except/0: "11.0.0.0/16"}, must be a smaller range inside cidr]
  - [{/spec/egress/0/to/0/podSelector: {}}, "/spec/egress/0/to/0: may have only one of ipBlock"]
  - [{/spec/egress: [{}, {to: [{}]}]}, "/spec/egress/1/to/0: must have podSelector"]
  - [{/spec/ingress/0/from/0/ipBlock: {cidr: "10.0.0.0/8"}}, "/spec/ingress/0/from/0: may have only one of ipBlock"]
  - [{/spec/ingress/0/from: [{podSelector: {matchLabels: {app: web}}}, {}]}, "/spec/ingress/0/from/1: must have podSelector"]
  - [{/spec/ingress/0/ports/0/port: ""}, must be a port name]
  - [{/spec/policyTypes/0: ""}, must be one of]
  - [{/spec/policyTypes: [Ingress, Egress, Ingress]}, must have at most 2 items]
