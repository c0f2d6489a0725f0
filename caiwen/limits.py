"""Every limit on size, nesting and time. docs/reference.md lists them for users."""

QUESTION_CHARACTERS = 2_000
QUESTION_FILE_BYTES = 50_000_000
DICTIONARY_BYTES = 20_000_000
PACK_BYTES = 2_000_000
STATEMENT_CHARACTERS = 50_000
STATEMENT_DEPTH = 200
STATEMENT_PARENTHESES = 32
QUERY_SECONDS = 30.0
RESULT_ROWS = 1_000
CELL_BYTES = 1_000_000
MODEL_ATTEMPTS = 10  # at a 30% failure rate, 6 requests in a million use them all
MODEL_BACKOFF_SECONDS = 0.5  # the first pause between attempts; it doubles, up to 40 times this
EMBEDDING_BATCH = 64
RESULT_CHARACTERS = 50_000_000
LOCK_SECONDS = 2.0
REPEATED_NODES = 2_000  # the largest expression that a translation may write twice
REGEXP_REPEATS = 4
STORE_LOCK_SECONDS = 10.0
SCHEMA_COLUMNS = 120  # in the schema that the model is shown for one step
SCHEMA_TOKENS = 3_000
PLAN_STEPS = 4
STEP_STATEMENTS = 12
STEP_LOOKS = 2  # times that the writer may ask for more columns or values
PEEK_VALUES = 20
THREAD_CHARACTERS = 200
