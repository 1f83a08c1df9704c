# The chart with its default values, for those without Helm: kubectl apply -k charts/lull
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - crds/messagepassingjobs.yaml
  - crds/messagepassingdefaults.yaml
  - plain/namespace.yaml
  - plain/operator.yaml
