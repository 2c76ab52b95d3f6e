resource "lockbox_vault" "this" {
  name             = "${var.team}-${var.stage}"
  allowed_networks = var.networks

  encryption {
    algorithm = "aes256"
  }
}
