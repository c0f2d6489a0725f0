"""The competition's SQL service, as its entrants' clients describe it, on loopback in front of a real MariaDB."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.servers import PASSWORD

TOKEN = "t0ken-of-the-team"


@dataclass
class Service:
    url: str = ""
    most_rows: int = 1000
    lists_tables: bool = True
    faults: list = field(default_factory=list)  # for the next requests: a status, or "drop"
    statements: list = field(default_factory=list)


@contextmanager
def sql_service(port, **behaviour):
    import pymysql

    service = Service(**behaviour)

    def answer(body):
        service.statements.append(body["sql"])
        if not service.lists_tables and "information_schema" in body["sql"]:
            return 403, {"detail": "Access to this database is not allowed"}
        try:
            with pymysql.connect(host="127.0.0.1", port=port, user="reader", password=PASSWORD.encode()) as connection:
                cursor = connection.cursor(pymysql.cursors.DictCursor)
                cursor.execute("SET join_cache_level = 4")  # hash joins, as in MySQL 8
                cursor.execute(body["sql"])
                return 200, {"success": True, "data": list(cursor.fetchmany(min(body["limit"], service.most_rows)))}
        except pymysql.Error as error:
            return 400, {"detail": str(error)}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if fault := service.faults and service.faults.pop(0):
                return None if fault == "drop" else self.reply(fault, {})
            if self.path != "/api/query":
                return self.reply(404, {"detail": "Not Found"})
            if self.headers["Authorization"] != f"Bearer {TOKEN}":
                return self.reply(401, {"detail": f"Invalid token: {self.headers['Authorization']}"})
            return self.reply(*answer(body))

        def reply(self, status, body):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(body, default=_spelt).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        service.url = f"http://127.0.0.1:{server.server_port}/api"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield service
        finally:
            server.shutdown()


def _spelt(value):
    return value.isoformat() if isinstance(value, datetime) else str(value)
