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

variable "access" {
  description = "Who may reach the vault."
  type = object({
    # The CIDR ranges that may reach it.
    networks = optional(set(string), [])
    # Whether any network may reach it.
    public = optional(bool, false)
  })
  default = {}
}
