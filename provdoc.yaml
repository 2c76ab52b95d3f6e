# yaml-language-server: $schema=./provdoc.schema.json
# The providers in schemas/ are found without being listed here.
title: provdoc
description: A sample of the API reference that provdoc builds from a provider's schema.
