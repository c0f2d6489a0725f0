"""From a query to rows: compiler, guard, dialect and engine."""
