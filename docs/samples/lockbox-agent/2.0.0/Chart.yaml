apiVersion: v2
name: lockbox-agent
version: 2.0.0
appVersion: 1.2.0
description: Keeps the secrets of a Lockbox vault fresh in a cluster.
