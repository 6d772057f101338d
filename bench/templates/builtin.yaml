apiVersion: apps/v1
kind: Deployment
metadata:
  name: NAME
  namespace: shop
  annotations:
    example.com/team: till
  labels:
    app.kubernetes.io/name: NAME
spec:
  replicas: 3
  selector:
    matchLabels:
      app: NAME
  template:
    metadata:
      labels:
        app: NAME
    spec:
      containers:
      - name: server
        image: example.com/shop/server:1.4.2
        ports:
        - name: http
          containerPort: PORT
        env:
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
          limits:
            memory: 256Mi
        readinessProbe:
          httpGet:
            path: /ready
            port: http
        volumeMounts:
        - name: settings
          mountPath: /etc/shop
      volumes:
      - name: settings
        configMap:
          name: NAME
---
apiVersion: v1
kind: Service
metadata:
  name: NAME
  namespace: shop
  annotations:
    example.com/team: till
  labels:
    app.kubernetes.io/name: NAME
spec:
  selector:
    app: NAME
  ports:
  - name: http
    port: PORT
    targetPort: http
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: NAME
  namespace: shop
  annotations:
    example.com/team: till
data:
  LOG_LEVEL: info
  shop.toml: |
    [server]
    listen = "0.0.0.0:PORT"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: NAME
  namespace: shop
  annotations:
    example.com/team: till
rules:
- apiGroups: [""]
  resources: [configmaps, pods]
  verbs: [get, list, watch]
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: NAME
  namespace: shop
  annotations:
    example.com/team: till
spec:
  schedule: "*/15 * * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: report
            image: example.com/shop/report:2.0
            args: [--port, "PORT"]
