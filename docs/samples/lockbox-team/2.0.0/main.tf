resource "lockbox_vault" "this" {
  name             = "${var.team}-${var.stage}"
  allowed_networks = var.access.networks
  public           = var.access.public

  encryption {
    algorithm = "aes256"
  }
}
