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

variable "retention_days" {
  description = "How many days to keep a deleted secret."
  type        = number
  default     = 30
}
