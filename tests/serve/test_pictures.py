"""Pictures over HTTP and on the page."""

import base64
import io

import pytest
from PIL import Image

from caiwen import Caiwen, limits
from caiwen.serve.access import Policy
from caiwen.serve.users import Tokens
from tests.support.browser import Visit, chromium, expect, serving
from tests.support.http_server import ask, client, events, served
from tests.support.model_server import pictures_of
from tests.support.servers import PASSWORD, postgresql_server
from tests.support.vision import Vision, encoded, marked, red_corner

ANN, BOB = "a" * 20, "b" * 20
IMAGE = base64.b64encode(encoded(marked())).decode()
ASKED = {"question": "Describe the picture", "thread": "t", "image": IMAGE}


@pytest.fixture
def vision():
    with Vision() as server:
        yield server


@pytest.fixture
def seeing(vision, tmp_path):
    usual = {"model": "glm-4-plus", "base_url": vision.url, "home": tmp_path, "response_cache": False}
    return lambda **settings: Caiwen(**usual | settings)


def test_a_picture_stays_in_its_owners_thread(seeing, monkeypatch):
    monkeypatch.setenv("CAIWEN_TOKENS", f"ann:{ANN},bob:{BOB}")
    with (
        served(seeing(), Policy(tokens=Tokens.load())) as http,
        client(http.base_url, ANN) as ann,
        client(http.base_url, BOB) as bob,
    ):
        body = ASKED | {"image": f"data:image/png;base64,{IMAGE}"}
        *progress, (_, turn) = events(ann.post("/api/ask/stream", json=body))
        assert "read_picture" in [each["agent"] for _, each in progress] and turn["has_picture"]
        assert "A red corner" in ask(ann, "Explain it", "t")["answer"]
        turns = ann.get("/api/threads/t").json()["turns"]
        assert [(each["has_picture"], each["on_picture"]) for each in turns] == [(True, True), (False, True)]
        path = f"/api/threads/t/turns/{turn['id']}/picture.jpg"
        assert red_corner(Image.open(io.BytesIO(ann.get(path).content))) == "top left"
        assert "A red corner" not in ask(bob, "Describe the picture", "t")["answer"]
        assert [each.get(path).status_code for each in (bob, http)] == [404, 401]
        ann.delete("/api/threads/t")
        assert ann.get(path).status_code == 404


def test_bad_pictures_are_refused_and_give_their_places_back(seeing, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "WAITING_PICTURES", 1)
    monkeypatch.setattr(limits, "PICTURE_BYTES", 2_000_000)
    (file := tmp_path / "shot.png").write_bytes(encoded(marked()))
    padded = [base64.b64encode(encoded(marked()) + bytes(size)).decode() for size in (1_500_000, 2_000_000)]
    statuses = {str(file): 422, "图": 422, "": 400, "aGVsbG8=": 400, padded[1]: 413}
    with served(seeing()) as http:
        for path in ("/api/ask", "/api/ask/stream"):
            found = [http.post(path, json=ASKED | {"image": each}).status_code for each in statuses]
            assert found == list(statuses.values())
        assert http.get("/api/threads").json() == []
        answer = http.post("/api/ask", json=ASKED | {"image": padded[0], "thread": None}).json()
        assert "A red corner" in answer["answer"]


@pytest.mark.slow
def test_servers_that_share_postgresql_share_the_picture(seeing, vision, tmp_path):
    with postgresql_server() as postgresql:
        postgresql.run("CREATE DATABASE chats OWNER reader")
        url = f"postgresql://reader:{PASSWORD}@127.0.0.1:{postgresql.port}/chats"
        with seeing(conversations=url)._threads._store._connection() as connection:
            connection.execute("DROP TABLE pictures")  # as a store from before there were any
        one, other = (seeing(conversations=url, home=tmp_path / each) for each in "12")
        with served(one) as first, served(other) as second:
            first.post("/api/ask", json=ASKED).raise_for_status()
            assert "A red corner" in ask(second, "Explain it", "t")["answer"]
            assert pictures_of(vision.requests[-1])[0].tobytes() == marked().tobytes()
            assert len(vision.readings()) == 1
            assert second.get("/api/threads/t/turns/1/picture.jpg").headers["Content-Type"] == "image/jpeg"
            second.delete("/api/threads/t").raise_for_status()
        with one._threads._store._connection() as connection:
            assert connection.execute("SELECT count(*) FROM pictures").fetchall() == [(0,)]


@pytest.mark.slow
def test_a_picture_is_pasted_dropped_or_picked_on_the_page(vision, tmp_path):
    (file := tmp_path / "shot.png").write_bytes(encoded(marked((120, 80))))
    copy = """async (text) => {
        const picture = new Blob([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))], { type: "image/png" });
        await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    }"""
    model = ("--model", "glm-4-plus", "--base-url", vision.url)
    with chromium() as browser, serving(tmp_path / "home", *model, CAIWEN_RESPONSE_CACHE="0") as url:
        visit = Visit(browser, url, permissions=["clipboard-read", "clipboard-write"])
        page, waiting = visit.page, visit.page.locator("#attachment img")
        visit.field.click()
        page.evaluate(copy, IMAGE)
        page.keyboard.press("ControlOrMeta+V")
        expect(waiting).to_have_js_property("naturalWidth", 300)
        expect(visit.ask("Describe the picture")).to_contain_text("A red corner")
        expect(waiting).to_have_count(0)
        assert pictures_of(vision.requests[-1])[0].tobytes() == marked().tobytes()
        page.reload()
        expect(visit.turns.locator("img.thumbnail")).to_have_js_property("naturalWidth", 300)
        expect(visit.button("Correct")).to_have_count(0)

        visit.drop(file)
        expect(waiting).to_have_js_property("naturalWidth", 120)
        visit.button("Remove the picture").click()
        expect(waiting).to_have_count(0)
        with page.expect_file_chooser() as chooser:
            page.locator("#attach").click()
        chooser.value.set_files(file)
        expect(waiting).to_be_visible()
        assert (visit.errors, page.locator("dialog[open]").count()) == ([], 0)
