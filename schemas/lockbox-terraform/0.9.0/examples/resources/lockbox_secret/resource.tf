resource "lockbox_secret" "api_key" {
  vault_id = lockbox_vault.payments.id
  name     = "api-key"
  value_wo = var.api_key

  rotation = {
    days = 30
  }
}
