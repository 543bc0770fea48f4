"""Every limit and delay of the server. `docs/hosting.md` states them."""

from dataclasses import dataclass

# So much a second, and the most that can be saved up for a burst.
Rate = tuple[float, float]


@dataclass(frozen=True)
class Limits:
    """Sizes are in bytes and times in seconds."""

    body: int = 2**16
    body_with_decks: int = 2**20
    socket_message: int = 2**14
    # These are for each address.
    requests: Rate = (200, 2_000)
    local_requests: Rate = (5_000, 20_000)
    new_tables: Rate = (1, 200)
    local_new_tables: Rate = (100, 5_000)
    # Of the server's own process, and of those that run bots, hints, reviews and the workshop.
    server_seconds: Rate = (0.1, 30)
    job_seconds: Rate = (1, 3_600)
    stored_bytes: Rate = (100 * 2**20 / 86_400, 100 * 2**20)
    sockets_of_an_address: int = 1_000
    jobs_of_an_address: int = 10

    socket_messages: Rate = (200, 1_000)
    open_tables: int = 5_000
    stored_tables: int = 1_000_000
    sockets: int = 10_000
    spectators: int = 200
    sockets_of_a_device: int = 20
    unsent_pushes: int = 200
    queued_jobs: int = 1_000
    moves_of_a_game: int = 100_000
    plays_of_a_deck: int = 1_000_000
    # Finished tables are deleted after so many days, or with 0 never.
    keep_days: float = 0
    # How much lower the priority of hints is than that of moves. Long jobs get twice as much.
    niceness: int = 10
    # Processes for the bots of `--bot`: one for each seat that they hold.
    own_bots: int = 32

    # The time allowed for sending a body, or a socket's first message.
    patience: float = 10
    longest_job: float = 600
    idle_process: float = 120
    idle_table: float = 600
    idle_finished_table: float = 10
    # At the limit of open tables, one that has been idle this long is unloaded.
    idle_table_when_full: float = 30
    # A client with no socket is present for this long after a request.
    linger: float = 10
    claim_after: float = 120
    look: float = 20
    look_alone: float = 120
    look_by_polling: float = 1
    # A bot's move takes at least this long, so that a forced one looks like any other.
    pace: float = 0.04
    search_pace: float = 0.6
