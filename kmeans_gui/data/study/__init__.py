"""A table's clusters, described for a study: the figures, and the tables and charts that show them."""
