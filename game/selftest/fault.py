"""How a check of the self-test fails."""


class Fault(Exception):
    """Something that runs without an error, and is still wrong."""


def expect(condition: object, complaint: str) -> None:
    if not condition:
        raise Fault(complaint)
