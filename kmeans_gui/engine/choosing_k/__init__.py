"""How many groups a table has, if any."""
