"""The screens and dialogs. Only these talk to a table."""
