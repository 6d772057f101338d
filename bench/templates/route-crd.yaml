apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: routes.example.com
spec:
  group: example.com
  names: {kind: Route, plural: routes}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        required: [spec]
        properties:
          spec:
            type: object
            properties:
              hosts:
                type: array
                maxItems: 16
                x-kubernetes-list-type: set
                items: {type: string, maxLength: 253, pattern: '^[a-z0-9-]+(\.[a-z0-9-]+)*$'}
              rules:
                type: array
                maxItems: 16
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
                x-kubernetes-validations:
                - rule: self.all(a, self.exists_one(b, a.path == b.path))
                items:
                  type: object
                  required: [name, path]
                  x-kubernetes-validations:
                  - rule: has(self.backends) != has(self.redirect)
                  - rule: "!has(self.timeout) || duration(self.timeout) <= duration('1h')"
                  properties:
                    name: {type: string, maxLength: 63}
                    timeout: {type: string, maxLength: 16}
                    redirect: {type: string, maxLength: 1024, format: uri}
                    path:
                      type: object
                      required: [value]
                      x-kubernetes-validations:
                      - rule: self.type == 'Pattern' || self.value.startsWith('/')
                      - rule: self.type == 'Pattern' || !self.value.contains('//')
                      - rule: self.type == 'Pattern' || self.value.matches('^[-A-Za-z0-9/._~]+$')
                      properties:
                        type: {type: string, enum: [Exact, Prefix, Pattern], default: Prefix}
                        value: {type: string, maxLength: 1024}
                    backends:
                      type: array
                      maxItems: 16
                      x-kubernetes-validations:
                      - rule: self.map(backend, backend.weight).sum() == 100
                      items:
                        type: object
                        required: [name]
                        x-kubernetes-validations:
                        - rule: self.kind != 'Service' || has(self.port)
                        properties:
                          kind: {type: string, maxLength: 63, default: Service}
                          name: {type: string, minLength: 1, maxLength: 253}
                          port: {type: integer, minimum: 1, maximum: 65535}
                          weight: {type: integer, minimum: 0, default: 100}
