resource "lockbox_vault" "payments" {
  name = "payments"

  encryption {
    algorithm = "aes256"
  }
}
