operator:
  image: lull/operator:0.1.0
  imagePullPolicy: IfNotPresent
  imagePullSecrets: []
  # One replica leads; the others stand by.
  replicas: 2
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 512Mi}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ""
  podAnnotations: {}

rank:
  # The image of jobs that name none.
  image: lull/rank:0.1.0

# The cluster's defaults, shaped like the spec of a MessagePassingDefaults:
# parameters, image, resources, workerTemplate, launcherTemplate and runPolicy.
defaults: {}

# The namespaces whose jobs the operator runs, and in which it has any rights. Empty means all.
watchNamespaces: []

rbac:
  # Lets a namespace's editors run jobs, and its viewers see them. Both can read its defaults.
  aggregate: true

networkPolicy:
  # Gives each job a NetworkPolicy that admits its own pods, and the operator to its launcher.
  enabled: false
  # Adds egress between a job's pods. That cuts off all other egress, unless another policy allows it.
  egress: false

metrics:
  serviceMonitor:
    # Needs the Prometheus Operator's CRDs.
    enabled: false
    labels: {}
