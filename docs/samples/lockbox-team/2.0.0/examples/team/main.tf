module "payments" {
  source = "../.."

  team      = "payments"
  retention = { days = 90 }
}

output "vault" {
  value = module.payments.id
}
