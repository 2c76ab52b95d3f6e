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

variable "retention" {
  description = "What happens to a deleted secret."
  type = object({
    # How many days to keep it.
    days = optional(number, 30)
  })
  default = {}
}
