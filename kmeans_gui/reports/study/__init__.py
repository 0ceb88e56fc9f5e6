"""The report of a clustering: methods, results, verdict, and the command that repeats it."""
