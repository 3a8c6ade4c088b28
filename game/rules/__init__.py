"""The games. Each is a package with its numbers in YAML; `common` is what they share."""
