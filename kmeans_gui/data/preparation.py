"""How a table is to be prepared for clustering, whichever method then runs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Preparation:
    scale: str = "none"
