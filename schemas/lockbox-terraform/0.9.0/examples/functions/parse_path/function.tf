output "vault" {
  value = provider::lockbox::parse_path("payments/api-key@2").vault
}
