"""How someone's own bot fails at a table."""

from kwoon.match.record import Fault


class BotFailure(ValueError):
    """For whoever runs the bot. It may name hidden cards, so players are told only the `fault`."""

    def __init__(self, fault: Fault, message: str, trace: str = "") -> None:
        super().__init__(message)
        self.fault: Fault = fault
        self.trace = trace

    def __reduce__(self) -> tuple[type["BotFailure"], tuple[Fault, str, str]]:
        return BotFailure, (self.fault, str(self), self.trace)
