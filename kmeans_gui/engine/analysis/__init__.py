"""Judging clusterings: descriptions, verdicts, and comparisons of starts and of methods."""
