variable "team" {
  description = "The team that owns the vault."
  type        = string
}

variable "stage" {
  description = "The stage that the vault serves."
  type        = string
  default     = "test"

  validation {
    condition     = contains(["test", "live"], var.stage)
    error_message = "The stage must be test or live."
  }
}

variable "networks" {
  description = "The CIDR ranges that may reach the vault."
  type        = set(string)
  default     = []
}
