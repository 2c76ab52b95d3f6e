# What "compare" of pulumi/schema-tools marks as breaking. See docs/policy.md.
rules:
  # schema-tools looks only at what is named below.
  - was: breaking
    severity: compatible

  # A resource, function or type is missing, or a function takes its first argument.
  - kind: [symbol-removed, symbol-renamed, method-removed, type-removed, type-renamed]
    severity: breaking
  - detail: firstArgument
    subject: function
    severity: breaking

  # A property is missing or has another type. The provider's settings and lookup filters are not compared.
  - kind: [property-removed, type-changed]
    subject: [resource, component]
    list: [inputs, outputs]
    severity: breaking
  - kind: [property-removed, type-changed]
    subject: [type, function]
    severity: breaking
  - detail: referencedProvider
    severity: breaking

  # An input is now required. Every member of a type counts as an input.
  - kind: [required-changed, property-added]
    direction: tighter
    subject: [resource, component, function]
    list: inputs
    severity: breaking
  - kind: [required-changed, property-added]
    direction: tighter
    subject: type
    severity: breaking

  # It does not see what only changes in an SDK.
  - detail: [plain, firstResult, typescriptOnly]
    severity: compatible
