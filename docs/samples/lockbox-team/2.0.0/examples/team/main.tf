module "payments" {
  source = "../.."

  team   = "payments"
  access = { networks = ["10.0.0.0/16"] }
}

output "vault" {
  value = module.payments.id
}
