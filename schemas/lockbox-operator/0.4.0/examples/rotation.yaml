# Gives the shop's database a new password every Monday at 03:00.
apiVersion: lockbox.example.com/v1alpha1
kind: RotationPolicy
metadata:
  name: weekly
spec:
  paths:
    - shop/database/password
  schedule: 0 3 * * 1
