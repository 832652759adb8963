"""The work behind each command. Nothing here imports Textual."""
