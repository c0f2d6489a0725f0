"""Throwaway MariaDB and PostgreSQL servers on loopback, and copies of a SQLite file in them.

A copy is `native` (timestamps, decimals, mixed-case names) or plain (text dates, floats, lower-case names).
"""

import glob
import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from caiwen.sql.engine import SqliteEngine
from tests.support.mariadb import free_port, lacking, started

PASSWORD = "s3cr@t:/?#'密码%zz"
_ESCAPES = str.maketrans({"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"})


class Server:
    """`run` is the administrator's. The user `reader` may also write, so that only caiwen stands in the way."""

    def url(self, place, password=PASSWORD):
        return f"{self.scheme}://reader:{password}@127.0.0.1:{self.port}/{self.prefix}{place}"

    def copy(self, path, home, *, native, tables=None):
        """`home` is a database's name, or a function from a table's name to it. Returns the URL."""
        schema, homes = SqliteEngine(path).schema(), {}
        with closing(sqlite3.connect(f"{Path(path).as_uri()}?mode=ro", uri=True)) as source:
            for table in tables or schema:
                place = home(table) if callable(home) else home
                if place not in homes:
                    homes[place] = self.create(place)
                self._copy_table(source, table, schema[table], place, native)
        return self.url(",".join(homes))

    def _copy_table(self, source, table, storage, home, native):
        def quoted(name):
            return f"{self.mark}{name if native else name.lower()}{self.mark}"

        name = f"{home}.{quoted(table)}"
        declared = dict(source.execute("SELECT name, type FROM pragma_table_info(?)", [table]))
        sizes = source.execute(f"SELECT {', '.join(f'MAX(LENGTH([{each}]))' for each in declared)} FROM [{table}]")
        sizes = zip(declared, sizes.fetchone(), strict=True)
        types = {each: self._type(declared[each], storage[each], size or 1, native) for each, size in sizes}
        self.run(f"CREATE TABLE {name} ({', '.join(f'{quoted(each)} {kind}' for each, kind in types.items())})")
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", newline="") as file:
            file.writelines("\t".join(map(_field, row)) + "\n" for row in source.execute(f"SELECT * FROM [{table}]"))
            file.flush()
            self.load(name, file.name)
        for (index,) in source.execute("SELECT name FROM pragma_index_list(?)", [table]).fetchall():
            keys = [each for (each,) in source.execute("SELECT name FROM pragma_index_info(?)", [index])]
            self.run(f"CREATE INDEX {index[-60:].lstrip('_')} ON {name} ({', '.join(map(quoted, keys))})")
        self.run(f"{self.analyze} {name}")

    def _type(self, declared, storage, size, native):
        if storage == "date" and native:
            return "DATE" if size == len("2020-01-01") else self.timestamp
        if storage == "number":
            return "BIGINT" if "INT" in declared else "DECIMAL(30, 10)" if native else "DOUBLE PRECISION"
        return self.blob if storage == "blob" else f"VARCHAR({size})" if size < 500 else self.text


class MariaDB(Server):
    scheme, prefix, mark, analyze = "mysql", "", "`", "ANALYZE TABLE"
    timestamp, text, blob = "DATETIME(3)", "MEDIUMTEXT", "BLOB"

    def __init__(self, cursor, port):
        self._cursor, self.port = cursor, port

    def run(self, statement):
        self._cursor.execute(statement)
        return self._cursor.fetchall()

    def create(self, home):
        self.run(f"CREATE DATABASE {home} COLLATE utf8mb4_unicode_ci")

    def load(self, table, file):
        self.run(f"LOAD DATA LOCAL INFILE '{file}' INTO TABLE {table} CHARACTER SET utf8mb4")

    def set_password(self, password):
        self._cursor.execute("ALTER USER reader@'127.0.0.1' IDENTIFIED BY %s", [password])

    def drop_connections(self):
        self.run("KILL USER reader")


class PostgreSQL(Server):
    scheme, prefix, mark, analyze = "postgresql", "postgres/", '"', "ANALYZE"
    timestamp, text, blob = "TIMESTAMP(3)", "TEXT", "BYTEA"

    def __init__(self, connection, port):
        self._connection, self.port = connection, port

    def run(self, statement):
        cursor = self._connection.execute(statement)
        return cursor.fetchall() if cursor.description else None

    def create(self, home):
        self.run(f"CREATE SCHEMA {home}")

    def load(self, table, file):
        with self._connection.cursor().copy(f"COPY {table} FROM STDIN") as copy, open(file, "rb") as lines:
            shutil.copyfileobj(lines, copy)

    def set_password(self, password):
        self.run(f"ALTER USER reader PASSWORD $${password}$$")

    def drop_connections(self):
        self.run("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'reader'")


@contextmanager
def mariadb_server():
    port = free_port()
    with started("--bind-address=127.0.0.1", f"--port={port}", "--skip-name-resolve") as cursor:
        server = MariaDB(cursor, port)
        server.run("CREATE USER reader@'127.0.0.1'")
        server.run("GRANT ALL ON *.* TO reader@'127.0.0.1'")
        server.set_password(PASSWORD)
        yield server


@contextmanager
def postgresql_server():
    import psycopg

    search = os.pathsep.join([*sorted(glob.glob("/usr/lib/postgresql/*/bin")), os.environ.get("PATH", "")])
    initdb, control = (shutil.which(name, path=search) for name in ("initdb", "pg_ctl"))
    if not (initdb and control):
        lacking("PostgreSQL")
    owner, port = "nobody" if os.geteuid() == 0 else None, free_port()  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:

        def call(*command):
            subprocess.run([*command, "-D", f"{folder}/data"], check=True, capture_output=True, user=owner, cwd=folder)

        if owner:
            shutil.chown(folder, owner)
        # A collation that does not sort by code points, as most servers have.
        locale = ["--locale=C.UTF-8", "--locale-provider=icu", "--icu-locale=zh"]
        call(initdb, "-U", "postgres", "--auth-local=trust", "--auth-host=scram-sha-256", "--no-sync", *locale)
        options = f"-h 127.0.0.1 -p {port} -k {folder} -F -c shared_buffers=512MB -c full_page_writes=off"
        call(control, "start", "-w", "-l", f"{folder}/log", "-o", options)
        try:
            with psycopg.connect(host=folder, port=port, user="postgres", autocommit=True) as connection:
                server = PostgreSQL(connection, port)
                server.run("CREATE USER reader IN ROLE pg_read_all_data, pg_write_all_data")
                server.set_password(PASSWORD)
                yield server
        finally:
            call(control, "stop", "-m", "immediate")


def _field(cell):
    if isinstance(cell, str):
        return cell.translate(_ESCAPES)
    return "\\N" if cell is None else cell.hex() if isinstance(cell, bytes) else repr(cell)
