"""When a server collects its garbage. Python's own rule would take a tenth of a busy one's time.

Moves leave no cycles of references behind, but each adds to a game's history, and so would set off
collections that find nothing.
"""

import gc
import sys
import threading
import time

# In seconds. A full collection walks every table, and holds them all up meanwhile.
BETWEEN_LOOKS = 0.5
BETWEEN_FULL_COLLECTIONS = 600
# The share of a core from which the server counts as busy.
BUSY = 0.3
# A full collection is made only once there are so many times as many objects as after the last.
GROWTH = 1.25


class Collector:
    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()
        self._since_full = 0.0

    def look(self, seconds: float, cpu_seconds: float) -> None:
        """The process has used so much CPU time in the seconds since the last look."""
        if cpu_seconds < BUSY * seconds:
            gc.collect(1)
        else:
            # This leaves the young objects to the next full collection, without visiting them.
            gc.freeze()
            gc.unfreeze()
        self._since_full += seconds
        if self._since_full >= BETWEEN_FULL_COLLECTIONS:
            self._since_full = 0
            if sys.getallocatedblocks() > GROWTH * self._blocks:
                gc.collect()
                self._blocks = sys.getallocatedblocks()


def collect_in_spare_time() -> None:
    """From now on, and in place of Python's own collections."""

    def keep_looking() -> None:
        collector = Collector()
        while True:
            cpu = time.process_time()
            time.sleep(BETWEEN_LOOKS)
            collector.look(BETWEEN_LOOKS, time.process_time() - cpu)

    gc.disable()
    # The modules need no look.
    gc.freeze()
    threading.Thread(target=keep_looking, name="garbage", daemon=True).start()
