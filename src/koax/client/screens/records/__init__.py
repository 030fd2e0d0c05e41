"""What the player has done and met: records, the codex and practice."""
