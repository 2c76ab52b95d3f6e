import {
  to = lockbox_vault.payments
  identity = {
    name = "payments"
  }
}
