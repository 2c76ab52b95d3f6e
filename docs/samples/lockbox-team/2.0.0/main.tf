resource "lockbox_vault" "this" {
  name           = "${var.team}-${var.stage}"
  retention_days = var.retention.days
}
