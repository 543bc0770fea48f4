from tests.cli.running import kwoon_command

__all__ = ["kwoon_command"]
