"""Web servers on loopback that last as long as a `with` block."""

import threading
from contextlib import contextmanager
from functools import partial

from web.server import HOST, SiteHandler, SiteServer


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def serving(folder, handler=SiteHandler):
    return running(SiteServer((HOST, 0), partial(handler, directory=str(folder))))
