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
  consul:
    versions:
      - npm:@pulumi/consul@3.15.1
  random:
    pages: docs/sample-pages
    versions:
      - npm:@pulumi/random@4.16.7
      - npm:@pulumi/random@4.18.4
      - npm:@pulumi/random@4.21.6
