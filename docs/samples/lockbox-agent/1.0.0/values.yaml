# -- How many agents to run.
replicas: 1

image:
  # -- Where to pull the agent from.
  repository: registry.example.com/lockbox/agent
  # -- The image's tag. If it is empty, the chart's `appVersion` is used.
  tag: ''
  # -- When to pull the image.
  pullPolicy: IfNotPresent

vault:
  # -- The vault to read.
  name: default
  # -- The address of the Lockbox server.
  address: https://lockbox.example.com

# -- How many seconds to wait between two reads of the vault.
refreshSeconds: 300

# -- The least severe messages to log.
logLevel: info

# -- Annotations for each pod.
podAnnotations: {}

# -- The requests and limits of the agent's container.
resources: {}
