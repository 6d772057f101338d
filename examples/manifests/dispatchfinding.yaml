apiVersion: yardmaster.dev/v1alpha1
kind: DispatchFinding
metadata:
  name: checkout-unschedulable
  namespace: yardmaster-system
  labels:
    yardmaster.dev/category: scheduling
    yardmaster.dev/subject: deployment
spec:
  severity: warning
  category: scheduling
  subject:
    apiVersion: apps/v1
    kind: Deployment
    namespace: shop
    name: checkout
  related:
    - apiVersion: v1
      kind: Pod
      namespace: shop
      name: checkout-6d4cf56db6-x2x9p
  summary: One pod of the Deployment fits on no node.
  detail: The pod requests 8 CPUs, and the largest node has 4.
  recommendations:
    - Lower the CPU request.
    - Add a larger node.
