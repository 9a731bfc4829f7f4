"""What can go wrong. A file that cannot be opened or written raises the usual `OSError` instead."""


class Error(Exception):
    """The base of semrole's exceptions."""


class InputError(Error, ValueError):
    """A line of the input breaks its format. `file` and `line`, counted from 1, say where.

    `line` is 0 where the file as a whole cannot be read.
    """

    def __init__(self, message: str, file: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.file, self.line = file, line


class DataError(Error, ValueError):
    """The input cannot serve the job: a sentence lacks a layer, a predicate is no token, a tree is not closed."""


class ModelError(Error):
    """A model is damaged, too new, or no model at all."""


class SettingError(Error, ValueError):
    """A name or setting is not valid."""


class UnlabelledWarning(UserWarning):
    """A sentence among many got no frames because it cannot be labelled, and the run went on."""


class LossWarning(UserWarning):
    """Something was left out: files of a folder, an empty tree, or what an output format cannot hold."""
