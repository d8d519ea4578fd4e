import asyncio

import psutil

from tests.browser.launch import eventually
from tests.classroom.frames import may_move, moves_offered
from tests.server.classroom.client import Client
from tests.server.classroom.serving import OVER_TCP, classroom, kernels, open_class, teachers_path

# The first kernel ends at once, as one does that has lost the race for a port.
FIRST_KERNEL_FAILS = """
import tutor.server.classroom.app as a
usual, failures = a.SmallKernels.get_kernel_spec, ["no_such_module"]
def spec(self, name):
    found = usual(self, name)
    found.argv[3] = failures.pop() if failures else found.argv[3]
    return found
a.SmallKernels.get_kernel_spec = spec
"""


def test_over_tcp_a_failed_kernel_is_retried_and_a_killed_server_loses_no_move(tmp_path):
    join = open_class(tmp_path, ["Anna"])

    async def play(server):
        teacher, anna = Client(server.url), Client(server.url)
        await asyncio.gather(teacher.open(teachers_path(server)), anna.open(join))
        await anna.press("Anna")
        await teacher.do("go", route="tables")
        await teacher.do("game", value="piquet")
        await teacher.do("seat")
        await anna.until(lambda: may_move(anna.frame))
        assert not (await anna.do(**moves_offered(anna.frame)[0]))["error"]
        await anna.until(lambda: may_move(anna.frame))  # the bot has moved, in its own process
        return anna, anna.frame["table"]

    async def come_back(anna):
        assert (await anna.fetch(f"/alive/{anna.kernel}")).code == 404
        anna.socket = None
        return (await anna.open()).frame["table"]

    setup = f"{OVER_TCP}\n{FIRST_KERNEL_FAILS}"
    with classroom(tmp_path, "--port", "0", "--pages", "0", setup=setup) as server:
        anna, table = asyncio.run(play(server))
        assert (
            "no_such_module" in server.log.read_text("utf-8", "replace")
            and len(kernels(server)) == 2
        )
        children = psutil.Process(server.process.pid).children()
        server.process.kill()
        server.process.wait()
    eventually(lambda: not any(map(is_running, children)))
    with classroom(tmp_path, "--pages", "0") as again:
        assert again.url == server.url
        assert asyncio.run(come_back(anna)) == table


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
