"""Failures that a user can act on. Each message is one sentence that names the cause."""


class CaiwenError(Exception):
    """The base of every error that caiwen raises on purpose."""


class InputError(CaiwenError):
    """A file, option or question cannot be used as given."""


class DatabaseError(CaiwenError):
    """The database is missing, empty, locked or damaged."""


class DatabaseLocked(DatabaseError):
    """Another program is writing to the database. The same question will work when it has finished."""


class PackError(InputError):
    """A pack has a mistake. The message gives the file and the key."""


class QueryError(CaiwenError):
    """A statement was refused by the guard, passed a limit, or failed when it ran."""


class ModelError(CaiwenError):
    """The model could not answer this turn. Other turns may still work."""


class ModelStopped(CaiwenError):
    """No call can succeed until the user acts: a bad key, an unpaid account, a spent budget."""
