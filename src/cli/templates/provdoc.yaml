# title: Platform APIs

# What lies in schemas/<provider>/<version>/ is built without being listed. List other sources so:
#
# providers:
#   random:
#     versions:
#       - npm:@pulumi/random@4.18.4
#       - { source: provider/schema.json, version: main }
