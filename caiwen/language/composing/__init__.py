"""A frame -> a query and the labels of its columns."""
