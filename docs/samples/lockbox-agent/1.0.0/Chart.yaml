apiVersion: v2
name: lockbox-agent
version: 1.0.0
appVersion: 1.1.0
description: Keeps the secrets of a Lockbox vault fresh in a cluster.
