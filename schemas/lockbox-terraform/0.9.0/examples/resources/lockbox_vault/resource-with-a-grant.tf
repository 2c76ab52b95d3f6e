resource "lockbox_vault" "shared" {
  name = "shared"

  encryption {
    algorithm = "aes256"
  }

  grant {
    principal = "service:checkout"
    actions   = ["read"]
  }
}
