{{- if .Values.installCRDs }}
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.backup.lockbox.example.com
  labels:
    app.kubernetes.io/instance: {{ .Release.Name }}
spec:
  group: backup.lockbox.example.com
  scope: Namespaced
  names: { kind: Backup, plural: backups }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A Backup copies vaults to a bucket on a schedule.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [bucket, schedule]
              properties:
                bucket:
                  description: The name of the bucket that receives the copies.
                  type: string
                schedule:
                  description: When to make a copy, as a cron expression.
                  type: string
                vaults:
                  description: Which vaults to copy. Without it, all in the namespace are copied.
                  type: object
                  properties:
                    matchLabels:
                      type: object
                      additionalProperties: { type: string }
                    matchExpressions:
                      type: array
                      items:
                        type: object
                        required: [key, operator]
                        properties:
                          key: { type: string }
                          operator: { type: string }
                          values: { type: array, items: { type: string } }
{{- end }}
