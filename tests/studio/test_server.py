import os
import signal
import socket
from urllib.parse import urlsplit

import pytest

from tests.studios import serving
from toolchain.studio.server import LARGEST_REQUEST
from toolchain.web.server import listen


@pytest.mark.parametrize("path", ["", "news", "designs/fox/0.png"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": "image"},
        {"Sec_Fetch_Site": "same-site", "Sec_Fetch_Dest": "iframe"},
    ],
)
def test_other_hosts_and_origins_cannot_read(orchard_studio, path, headers):
    assert orchard_studio[0].get(path, **headers).status == 403


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null", None])
def test_other_origins_cannot_save(studio, folder, origin):
    assert studio.post("form/save?kind=card", {"name": "Hen"}, Origin=origin).status == 403
    assert not (folder / "custom").exists()


def test_a_link_and_the_name_localhost_open_the_page(studio):
    assert studio.get("", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document").status == 200
    page = studio.get("", Host=f"localhost:{urlsplit(studio.url).port}")
    assert page.status == 200
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["../forms.yaml", "%2e%2e/forms.yaml", "cards.yaml"])
def test_only_the_pages_own_files_are_served(studio, path):
    assert studio.get(path).status == 404


def test_a_request_past_the_limit_is_refused_unread(studio):
    length = str(LARGEST_REQUEST + 1)
    assert studio.post("form/picture?name=a.png", b"", Content_Length=length).status == 413


def test_a_fault_shows_no_line_of_a_file_outside_the_game(studio, folder, tmp_path):
    (tmp_path / "private.yaml").write_text("private: words\n")
    (folder / "link.yaml").symlink_to(tmp_path / "private.yaml")
    news = studio.news(lambda news: news["errors"])
    assert news["faults"][0]["code"] == "outside-game"
    assert "private" not in str(news)


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(cards, write_game):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with listen(range(port, port + 50))[0] as listener:
            host, taken = listener.getsockname()
        assert (host, taken > port) == ("127.0.0.1", True)
        result = cards("serve", write_game({}), "--port", port, "--no-open")
    assert result.exit_code == 2
    assert f"port {port} is in use" in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_it_starts_on_a_broken_game_and_stops_quietly(write_game, capfd):
    folder = write_game({"game.yaml": "name: [\n", "cards.yaml": "cards: [{name: Fox}]\n"})
    with serving(folder, folder.parent) as studio:
        assert studio.news()["faults"][0]["file"] == "game.yaml"
        write_game({})
        studio.news(lambda news: "game" in news)
        assert studio.get("designs/fox/0.png").status == 200
        studio.process.send_signal(signal.SIGINT)
        assert studio.process.wait(20) == 0
    assert "Traceback" not in capfd.readouterr().err


def test_python_in_a_games_folder_is_not_run(write_game):
    folder = write_game({"anyio.py": "open('ran', 'w')", "pickle.py": "open('ran', 'w')"})
    with serving(".", folder) as studio:
        assert studio.news(lambda news: not news["checking"])["faults"] == []
    assert not (folder / "ran").exists()
