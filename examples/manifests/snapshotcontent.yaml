apiVersion: nvidia.com/v1alpha1
kind: SnapshotContent
metadata:
  name: inference-warm-worker
spec:
  snapshotRef:
    namespace: inference
    name: warm-worker
  source:
    snapshotHandle: pvc://inference/models/checkpoints/ckpt-1/versions/1
