apiVersion: v1
kind: Service
metadata:
  name: {{ include "lull.name" . }}-metrics
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "lull.labels" . | nindent 4 }}
spec:
  # Headless, so that it adds no LULL_* variables to the pods of its namespace.
  clusterIP: None
  selector: {{- include "lull.selector" . | nindent 4 }}
  ports:
    - {name: http, port: 8080, targetPort: http}
{{- if .Values.metrics.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "lull.metadata" . | nindent 2 }}
    {{- with .Values.metrics.serviceMonitor.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels: {{- include "lull.selector" . | nindent 6 }}
  endpoints:
    - {port: http, path: /metrics}
{{- end }}
