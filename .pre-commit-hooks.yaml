- id: crdkit-validate
  name: crdkit validate
  description: Judges Kubernetes manifests as the API server would. Needs crdkit on PATH.
  entry: crdkit validate
  language: system
  types_or: [yaml, json]
  # Whole folders are checked, since an edited CRD can invalidate objects that are not staged, and
  # a staged object may need a CRD that is not. Name your own folders and flags in `args`.
  pass_filenames: false
  args: [.]
