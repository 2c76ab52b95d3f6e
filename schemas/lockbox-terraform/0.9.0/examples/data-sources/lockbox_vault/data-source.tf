data "lockbox_vault" "payments" {
  name = "payments"
}
