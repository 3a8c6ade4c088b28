"""The screens and dialogs outside play."""
