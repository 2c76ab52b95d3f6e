# A sample that shows each feature of a CustomResourceDefinition. The operator does not exist.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: vaults.lockbox.example.com
spec:
  group: lockbox.example.com
  scope: Cluster
  names:
    kind: Vault
    plural: vaults
    shortNames: [vlt]
    categories: [lockbox]
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale:
          specReplicasPath: .spec.replicas
          statusReplicasPath: .status.replicas
      additionalPrinterColumns:
        - { name: Replicas, type: integer, jsonPath: .status.replicas }
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Endpoint
          type: string
          jsonPath: .status.endpoint
          description: Where clients reach the vault.
          priority: 1
        - { name: Age, type: date, jsonPath: .metadata.creationTimestamp }
      schema:
        openAPIV3Schema:
          description: |-
            A Vault is a set of servers that keeps secrets for the whole cluster.

            This is a **sample**: the Lockbox operator does not exist.
          type: object
          required: [spec]
          properties:
            apiVersion: { type: string }
            kind: { type: string }
            metadata:
              type: object
              properties:
                name: { type: string, maxLength: 52 }
            spec:
              description: The servers to run, and where they keep their data.
              type: object
              required: [storage]
              x-kubernetes-validations:
                - rule: self.tier != 'Premium' || self.replicas >= 3
                  message: A Premium vault needs at least three replicas.
              properties:
                tier:
                  description: |-
                    The level of service:

                    * Standard keeps one copy of each secret.
                    * Premium keeps a copy on every replica.
                  type: string
                  enum: [Standard, Premium]
                  default: Standard
                replicas:
                  description: How many servers to run.
                  type: integer
                  format: int32
                  minimum: 1
                  maximum: 9
                  default: 1
                port:
                  description: The number or the name of the port that the servers listen on.
                  x-kubernetes-int-or-string: true
                  anyOf: [{ type: integer }, { type: string }]
                  default: 8200
                storage:
                  description: Where the encrypted data is kept.
                  type: object
                  oneOf:
                    - required: [volume]
                    - required: [bucket]
                  properties:
                    volume:
                      description: A persistent volume for each server.
                      type: object
                      required: [size]
                      properties:
                        size:
                          description: The size of each volume.
                          x-kubernetes-int-or-string: true
                          anyOf: [{ type: integer }, { type: string }]
                          pattern: ^[0-9]+(Mi|Gi|Ti)?$
                          example: 10Gi
                        className:
                          description: The storage class. Null selects the cluster's default.
                          type: string
                          nullable: true
                    bucket:
                      description: A bucket that all servers share.
                      type: object
                      required: [url]
                      properties:
                        url:
                          description: The address of the bucket, as <scheme>://<host>/<bucket>.
                          type: string
                          format: uri
                          example: s3://storage.example.com/lockbox
                encryptionKey:
                  description: |-
                    Optional. Immutable. The [Key][example.lockbox.v1.Key] that seals the vault, in
                    the form rings/*/keys/*. The text {{clusterID}} stands for this cluster.
                  type: string
                  minLength: 1
                  maxLength: 256
                  x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: The key cannot be changed.
                allowedNetworks:
                  description: The networks that clients may connect from. Without any, all may.
                  type: array
                  maxItems: 16
                  x-kubernetes-list-type: set
                  items: { type: string, format: cidr }
                auditSampleRate:
                  description: The share of reads that is written to the audit log.
                  type: number
                  minimum: 0
                  exclusiveMinimum: true
                  maximum: 1
                nodeSelector:
                  description: Labels that a node must have to run a server.
                  type: object
                  maxProperties: 20
                  additionalProperties: { type: string }
                pluginConfig:
                  description: |-
                    Settings that are handed to plugins unchanged. For example:

                        ldap:
                          url: ldaps://directory.example.com

                    ---
                    Give these a schema once the plugin interface has settled.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                insecure:
                  description: |-
                    Serves plain HTTP.

                    Deprecated: Vaults always use TLS, so this has no effect.
                  type: boolean
            status:
              description: What the operator last saw.
              type: object
              properties:
                endpoint:
                  description: Where clients reach the vault.
                  type: string
                replicas:
                  description: How many servers are ready.
                  type: integer
                  format: int32
                conditions:
                  description: The latest observations of this object's state.
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items:
                    type: object
                    required: [type, status]
                    properties:
                      type:
                        description: What was observed, such as `Ready`.
                        type: string
                      status:
                        description: Whether the condition holds.
                        type: string
                        enum: ['True', 'False', Unknown]
                      message:
                        description: The details, for people to read.
                        type: string
                      lastTransitionTime:
                        description: When the status last changed.
                        type: string
                        format: date-time
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: syncedsecrets.lockbox.example.com
spec:
  group: lockbox.example.com
  scope: Namespaced
  names:
    kind: SyncedSecret
    plural: syncedsecrets
    shortNames: [ssec]
    categories: [lockbox]
  versions:
    - name: v1beta1
      served: true
      storage: false
      deprecated: true
      deprecationWarning: Use lockbox.example.com/v1, which can also select secrets by pattern.
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          description: A SyncedSecret copies secrets from a vault into a Kubernetes Secret.
          type: object
          required: [spec]
          properties:
            spec:
              description: What to copy, and how often.
              type: object
              required: [vault, data]
              properties:
                vault:
                  description: The name of the Vault to read from.
                  type: string
                refreshInterval: &refreshInterval
                  description: How long to wait between two reads of the vault.
                  type: string
                  pattern: ^[0-9]+(s|m|h)$
                  default: 1h
                data:
                  description: The secrets to copy.
                  type: array
                  minItems: 1
                  items:
                    type: object
                    required: [key, path]
                    properties:
                      key: &key
                        description: The key to set in the Kubernetes Secret.
                        type: string
                        maxLength: 253
                        example: password
                      path: &path
                        description: The path of one secret in the vault.
                        type: string
                        example: shop/database/password
            status: &syncStatus
              description: What the operator last did.
              type: object
              properties:
                syncedAt:
                  description: When the Secret was last written.
                  type: string
                  format: date-time
                phase:
                  description: Whether the Secret is up to date.
                  type: string
                  enum: [Pending, Synced, Failed]
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      selectableFields:
        - jsonPath: .spec.vault
      additionalPrinterColumns:
        - { name: Vault, type: string, jsonPath: .spec.vault }
        - { name: Phase, type: string, jsonPath: .status.phase }
        - { name: Synced, type: date, jsonPath: .status.syncedAt }
      schema:
        openAPIV3Schema:
          description: A SyncedSecret copies secrets from a vault into a Kubernetes Secret.
          type: object
          required: [spec]
          properties:
            spec:
              description: What to copy, and how often.
              type: object
              required: [vault, data]
              properties:
                vault:
                  description: The name of the Vault to read from.
                  type: string
                  maxLength: 52
                  x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: Create another SyncedSecret to read from another vault.
                refreshInterval: *refreshInterval
                data:
                  description: The secrets to copy.
                  type: array
                  minItems: 1
                  maxItems: 64
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [key]
                  items:
                    type: object
                    required: [key]
                    oneOf:
                      - required: [path]
                      - required: [pattern]
                        not: { required: [version] }
                    properties:
                      key: *key
                      path: *path
                      version:
                        description: The version of the secret at `path`. Without one, the newest.
                        type: integer
                        minimum: 1
                      pattern:
                        description: Copies all secrets that match, such as shop/*/tokens/*, as JSON.
                        type: string
                      decoding:
                        description: How to decode the value before it is written.
                        type: string
                        enum: [None, Base64, Hex]
                        default: None
                template:
                  description: A Secret to start from, with its type and labels.
                  type: object
                  x-kubernetes-embedded-resource: true
                  x-kubernetes-preserve-unknown-fields: true
            status: *syncStatus
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: rotationpolicies.lockbox.example.com
spec:
  group: lockbox.example.com
  scope: Namespaced
  names:
    kind: RotationPolicy
    plural: rotationpolicies
    categories: [lockbox]
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A RotationPolicy replaces secrets with new values on a schedule.
          type: object
          required: [spec]
          properties:
            spec:
              description: Which secrets to rotate, and when.
              type: object
              required: [paths]
              anyOf:
                - required: [schedule]
                - required: [maxAgeHours]
              properties:
                paths:
                  description: The paths of the secrets to rotate.
                  type: array
                  minItems: 1
                  items: { type: string, minLength: 1 }
                  example: [shop/database/password]
                schedule:
                  description: When to rotate, as a cron expression.
                  type: string
                  example: 0 3 * * 1
                  externalDocs:
                    url: https://example.com/lockbox/schedules
                maxAgeHours:
                  description: Rotates a secret once it is this old, in whole days.
                  type: integer
                  minimum: 24
                  multipleOf: 24
                paused:
                  description: Stops rotation until it is unset.
                  type: boolean
                  default: false
                nextRotation:
                  description: Output only. When the next rotation is due.
                  type: string
                  format: date-time
