apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "lull.name" . }}-view
  labels:
    {{- include "lull.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-view: {{ .Values.rbac.aggregate | quote }}
rules:
  - apiGroups: [lull.dev]
    resources: [messagepassingjobs, messagepassingjobs/status, messagepassingdefaults]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "lull.name" . }}-edit
  labels:
    {{- include "lull.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-edit: {{ .Values.rbac.aggregate | quote }}
rules:
  - apiGroups: [lull.dev]
    resources: [messagepassingjobs]
    verbs: [get, list, watch, create, update, patch, delete, deletecollection]
  - apiGroups: [lull.dev]
    resources: [messagepassingdefaults]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "lull.name" . }}-admin
  labels:
    {{- include "lull.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-admin: {{ .Values.rbac.aggregate | quote }}
rules:
  - apiGroups: [lull.dev]
    resources: [messagepassingjobs, messagepassingdefaults]
    verbs: [get, list, watch, create, update, patch, delete, deletecollection]
