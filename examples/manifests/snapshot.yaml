apiVersion: nvidia.com/v1alpha1
kind: Snapshot
metadata:
  name: warm-worker
  namespace: inference
spec:
  checkpointID: ckpt-1
  source:
    podRef:
      name: worker-0
