"""A throwaway MariaDB server that listens on a socket in its own folder, and if asked on loopback."""

import getpass
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path
from socket import create_server

import pytest


def lacking(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{what} is not installed")


def free_port():
    with create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def started(*listening):
    """Yield the administrator's cursor."""
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    server, installer = (shutil.which(name, path=search) for name in ("mariadbd", "mariadb-install-db"))
    if not (server and installer):
        lacking("MariaDB")
    with tempfile.TemporaryDirectory() as folder:  # pytest's folders can be too long for a socket's path
        options = ["--no-defaults", f"--datadir={folder}/data", f"--user={getpass.getuser()}"]
        options += ["--innodb-flush-log-at-trx-commit=0", "--innodb-doublewrite=0", "--innodb-buffer-pool-size=1G"]
        install = [installer, *options, "--auth-root-authentication-method=normal", "--skip-test-db"]
        subprocess.run(install, check=True, capture_output=True)
        socket, log = f"{folder}/socket", Path(folder, "log")
        process = subprocess.Popen(
            [server, *options, *listening, f"--socket={socket}", f"--log-error={log}"], stderr=subprocess.DEVNULL
        )
        try:
            with _connect(socket, process, log) as connection, connection.cursor() as cursor:
                yield cursor
        finally:
            process.kill()
            process.wait()


@contextmanager
def mariadb(script):
    """Yield a function from a query to its rows, in a database named market that `script` has filled."""
    with started("--skip-networking") as cursor:
        # As in MySQL 8: case does not count, and trailing spaces do.
        cursor.execute("SET NAMES utf8mb4 COLLATE utf8mb4_general_nopad_ci, sql_mode = 'ONLY_FULL_GROUP_BY'")
        cursor.execute("CREATE DATABASE market COLLATE utf8mb4_general_nopad_ci")
        cursor.execute("USE market")
        for statement in filter(str.strip, script.split(";")):
            cursor.execute(statement)

        def rows(query):
            cursor.execute(query)
            return [[_cell(value) for value in row] for row in cursor.fetchall()]

        yield rows


def _connect(socket, process, log):
    import pymysql

    deadline = time.monotonic() + 60
    while True:
        try:
            return pymysql.connect(unix_socket=socket, user="root", autocommit=True, local_infile=True)
        except pymysql.OperationalError:
            if process.poll() is not None or time.monotonic() > deadline:
                pytest.fail(f"MariaDB did not start:\n{log.read_text()}")
            time.sleep(0.1)


def _cell(value):
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    if isinstance(value, timedelta):
        return str(value).zfill(8)
    return str(value) if isinstance(value, date) else value
