"""What the second worker runs. It imports little, so that it starts sooner."""

import pickle
from base64 import b64decode, b64encode


def run_job(packed: str) -> str:
    """A job from `JobsApart`. Its result is what it returns, or the `ValueError` that it raises."""
    job, given = pickle.loads(b64decode(packed))
    try:
        result = job(*given)
    except ValueError as error:
        result = error
    return b64encode(pickle.dumps(result)).decode()
