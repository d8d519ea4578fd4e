"""One real server. Its clients use loopback addresses other than the server's to be tablets."""

import asyncio
import socket
from types import SimpleNamespace

import psutil
import pytest
from tornado.httpclient import HTTPClientError

from tests.server.classroom.client import Client
from tests.server.classroom.serving import classroom, kernels, open_class, teachers_path
from tutor.server.classroom.door import WRONG_CODES, Guesses
from tutor.server.network import EVERYWHERE, addresses

TWO_PUPILS = "import tutor.server.classroom.pool as pool; pool.MAX_KERNELS = 2"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    join = open_class(folder, ["Anna", "Ben"])
    with classroom(folder, "--port", "0", "--pages", "0", setup=TWO_PUPILS) as server:
        server.join, server.cookies = join, ({}, {})
        yield server


def with_pupils(test):
    """The same two devices for every test."""

    def run(served):
        async def both():
            pupils = [Client(served.url) for _ in served.cookies]
            for pupil, cookies in zip(pupils, served.cookies, strict=True):
                pupil.cookies = cookies
            try:
                await asyncio.gather(*(pupil.open(served.join) for pupil in pupils))
                await test(served, *pupils)
            finally:
                for pupil in pupils:
                    pupil.close()

        asyncio.run(both())

    return run


def tablet(served, last):
    try:
        socket.create_server((f"127.0.0.{last}", 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    return Client(served.url, f"127.0.0.{last}")


@with_pupils
async def test_a_pupil_cannot_reach_the_teachers_pages(served, anna, _):
    for path in (
        "/teacher",
        "/projector",
        "/teacher?key=",
        "/teacher?key=guess",
        "/teacher?key=%C3%A4",
    ):
        assert (await anna.fetch(path)).code == 403


def test_the_teachers_key_leaves_the_address_bar_and_works_only_on_this_computer(served):
    async def visit():
        reply = await Client(served.url).fetch(teachers_path(served))
        assert reply.headers["Location"] == "/teacher" and "HttpOnly" in reply.headers["Set-Cookie"]
        assert (await tablet(served, 2).fetch(teachers_path(served))).code == 403

    asyncio.run(visit())


@with_pupils
async def test_a_pupil_cannot_use_or_stop_anothers_kernel(served, anna, ben):
    assert (await anna.fetch(f"/voila/api/shutdown/{ben.kernel}", "POST")).code == 403
    assert (await anna.fetch(f"/api/kernels/{ben.kernel}", "DELETE")).code == 405
    for path in (f"/api/kernels/{ben.kernel}", f"/alive/{ben.kernel}"):
        assert (await anna.fetch(path)).code == (await Client(served.url).fetch(path)).code == 403
    assert (await anna.fetch("/api/kernels", "POST")).code == 404
    with pytest.raises(HTTPClientError, match="403"):
        await anna.connect(ben.kernel)
    assert (await ben.do("language", value="en"))["screen"]


@with_pupils
async def test_a_pupil_cannot_run_code_or_change_the_widget(served, anna, _):
    mark = served.log.with_name("mark")
    code = {"code": f"open({str(mark)!r}, 'w')", "silent": False}
    for channel in ("shell", "control"):
        anna.send("execute_request", code, channel=channel)
        anna.send("shutdown_request", {"restart": False}, channel=channel)
    change = {"method": "update", "state": {"_esm": "changed"}}
    anna.send("comm_msg", {"comm_id": anna.model, "data": change})
    anna.send("comm_close", {"comm_id": anna.model, "data": {}})
    anna.socket.write_message("not a message")
    states = await anna.request_states()
    assert states[anna.model]["state"]["_esm"] != "changed" and not mark.exists()
    assert (await anna.do("language", value="en"))["screen"]
    assert "Traceback" not in served.log.read_text("utf-8", "replace")


@with_pupils
async def test_a_pupil_can_read_no_file_but_the_pages_scripts(served, anna, _):
    assert (await anna.fetch("/voila/static/voila.js")).headers["Content-Encoding"] == "gzip"
    for path in (
        "/voila/files/page.ipynb",
        "/voila/render/page.ipynb",
        "/voila/tree",
        "/voila/api/contents",
        "/notebooks/en/piquet",
        "/voila/static/../../app.py",
        "/voila/static/..%2f..%2fapp.py",
        "/voila/templates/lab/static/../conf.json",
        "/voila/labextensions/anywidget/../../nbconvert/templates/lab/conf.json",
    ):
        assert (await anna.fetch(path)).code == 404, path


@with_pupils
async def test_a_long_message_is_refused_in_words_and_a_flood_is_cut_off(served, anna, ben):
    assert "The limit is 16 kB" in (await anna.do("enter", value="x" * 20_000))["error"]
    anna.tap("enter", value="x" * 70_000)
    for _ in range(300):
        ben.send("unknown", {})
    for pupil in (anna, ben):
        await pupil.until(lambda pupil=pupil: pupil.closed)


@with_pupils
async def test_a_reload_keeps_its_kernel_and_a_device_too_many_is_told_so(served, anna, _):
    before, kernel = set(kernels(served)), anna.kernel
    await anna.fetch(f"/voila/api/shutdown/{kernel}", "POST")
    assert (await anna.open()).kernel == kernel
    third = Client(served.url)
    await third.fetch(served.join)
    refusal = await third.fetch("/")
    assert refusal.code == 503 and b"no room for one more device" in refusal.body
    assert set(kernels(served)) == before


def test_without_the_code_there_is_no_name_and_no_kernel_and_guesses_are_limited(served):
    async def guess():
        guesser = tablet(served, 3)
        door = (await guesser.fetch("/")).body.decode()
        assert "Type the code" in door and "kernelId" not in door and "Anna" not in door
        codes = [(await guesser.fetch(f"/join?code={n}")).code for n in range(WRONG_CODES)]
        assert codes == [403] * WRONG_CODES
        assert (await guesser.fetch(served.join)).code == 429
        assert (await tablet(served, 4).fetch(served.join)).code == 302

    asyncio.run(guess())


def test_wrong_codes_are_forgotten_after_a_minute():
    now = [0]
    guesses = Guesses(lambda: now[0])
    for _ in range(WRONG_CODES):
        guesses.note("a")
    now[0] = 59
    assert not guesses.allowed("a")
    now[0] = 61
    assert guesses.allowed("a")


def test_the_likeliest_network_is_offered_first(monkeypatch):
    listed = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "usb": "169.254.0.9",
        "unplugged": "10.0.0.2",
        "wifi": "192.168.1.5",
    }
    found = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in listed.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"unplugged": SimpleNamespace(isup=False)})
    assert list(addresses(EVERYWHERE).values()) == ["wifi", "docker0", "usb", "lo"]
    assert addresses("127.0.0.1") == {"127.0.0.1": "lo"}
