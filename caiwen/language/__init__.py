"""Reading a question: text to tags, tags to a query."""
