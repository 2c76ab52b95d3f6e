terraform import lockbox_vault.payments eu-west/payments
