# A sample: the service does not exist.
provider "lockbox" {
  endpoint = "https://lockbox.example.com"

  retry {
    attempts = 5
  }
}
