"""The ways in which asking a model can fail. Each holds a sentence for the user."""


class NoReply(Exception):
    """This card can't be reviewed, though the next may be."""


class NoService(NoReply):
    """The server gave no reply, after every retry. Several of these in a row end the run."""


class RunStopped(Exception):
    """No further request can succeed."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint
