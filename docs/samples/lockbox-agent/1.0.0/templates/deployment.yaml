apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      app: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app: {{ .Release.Name }}
      annotations: {{ toJson .Values.podAnnotations }}
    spec:
      containers:
        - name: agent
          image: {{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - --vault={{ .Values.vault.address }}/{{ .Values.vault.name }}
            - --refresh={{ .Values.refreshSeconds }}s
            - --log-level={{ .Values.logLevel }}
          resources: {{ toJson .Values.resources }}
