apiVersion: v2
name: lockbox-backup
version: 0.2.0
description: Copies the vaults of a cluster to a bucket.
