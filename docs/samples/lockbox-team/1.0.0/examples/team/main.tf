module "payments" {
  source = "../.."

  team           = "payments"
  retention_days = 90
}

output "vault" {
  value = module.payments.id
}
