apiVersion: example.com/v1
kind: Route
metadata:
  name: NAME
spec:
  hosts:
  - NAME.shop.example.com
  rules:
  - name: api
    path:
      value: /api/v2
    timeout: 10s
    backends:
    - name: NAME
      port: PORT
      weight: 90
    - name: canary
      port: PORT
      weight: 10
  - name: old
    path:
      type: Exact
      value: /index.php
    redirect: https://shop.example.com/
