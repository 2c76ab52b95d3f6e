name: payments
runtime: yaml
config:
  lockbox:organization: acme
resources:
  vault:
    type: lockbox:Vault
    properties:
      name: payments
      tier: free
      retentionDays: 30
