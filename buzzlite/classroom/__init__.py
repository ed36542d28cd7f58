"""What a class keeps and shares: results, saved games and links."""
