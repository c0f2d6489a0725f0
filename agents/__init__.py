"""The graph's nodes: planner, schema linker, SQL writer, verifier and formatter."""
