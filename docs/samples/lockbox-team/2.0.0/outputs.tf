output "id" {
  description = "The ID of the vault."
  value       = lockbox_vault.this.id
}
