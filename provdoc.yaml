# yaml-language-server: $schema=./provdoc.schema.json
title: provdoc
description: A sample of the API reference that provdoc builds from what providers publish.
# The providers in schemas/ are found without being listed here.
providers:
  lockbox:
    guides: docs/sample-guides
    docs: docs/sample-pulumi-docs
  lockbox-backup:
    versions:
      - docs/sample-chart
  lockbox-agent:
    versions:
      - docs/samples/lockbox-agent/1.0.0
      - docs/samples/lockbox-agent/2.0.0
  lockbox-team:
    versions:
      - docs/samples/lockbox-team/1.0.0
      - docs/samples/lockbox-team/2.0.0
  consul:
    versions:
      - npm:@pulumi/consul@3.15.1
  random:
    pages: docs/sample-pages
    versions:
      - npm:@pulumi/random@4.16.7
      - npm:@pulumi/random@4.18.4
      - npm:@pulumi/random@4.21.6
