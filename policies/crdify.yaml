# The verdicts of kubernetes-sigs/crdify with its default settings. See docs/policy.md.
rules:
  # crdify looks only at what is named below.
  - was: breaking
    severity: compatible

  # It refuses any change to an existing field, in spec and status alike.
  # It does not compare a retired API version with its successor.
  - subject: resource
    moving: false
    kind:
      - scope-changed
      - property-removed
      - type-changed
      - nesting-changed
      - default-changed
      - enum-value-added
      - enum-value-removed
      - constraint-changed
      - rule-changed
      - replace-changed
      - description-changed
      - example-changed
    severity: breaking
  - kind: deprecation-changed
    path: '*'
    moving: false
    severity: breaking
  - kind: [required-changed, property-added]
    direction: tighter
    moving: false
    severity: breaking

  # Only a bound may be loosened.
  - detail:
      [minimum, maximum, minLength, maxLength, minItems, maxItems, minProperties, maxProperties]
    direction: looser
    severity: compatible
