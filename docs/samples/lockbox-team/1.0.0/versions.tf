terraform {
  required_version = ">= 1.3"

  required_providers {
    lockbox = {
      source  = "example.com/example/lockbox"
      version = ">= 0.9"
    }
  }
}
