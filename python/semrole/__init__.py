"""A fast semantic role labeler: who did what to whom.

>>> import semrole
>>> (sentence,) = semrole.Labeler().label("The baker sold Maria a loaf.")
>>> [(argument.role, argument.text) for argument in sentence.frames[0].arguments]
[('ARG0', 'The baker'), ('ARG2', 'Maria'), ('ARG1', 'a loaf')]

The modules `allennlp`, `spacy`, `sklearn` and `spark` fit it to those libraries.
"""

from ._events import Event, Participant, Predicate, events, write_events
from ._formats import dumps, loads, read, rows, write
from ._frames import Argument, Frame, Span, Token
from ._labeler import Labeler
from ._lookup import lookup
from ._model import Model
from ._report import Report
from ._semrole import VERSION as __version__
from ._sentence import Document, Sentence
from ._training import train
from .errors import DataError, Error, InputError, LossWarning, ModelError, SettingError, UnlabelledWarning

__all__ = [
    "Argument",
    "DataError",
    "Document",
    "Error",
    "Event",
    "Frame",
    "InputError",
    "Labeler",
    "LossWarning",
    "Model",
    "ModelError",
    "Participant",
    "Predicate",
    "Report",
    "Sentence",
    "SettingError",
    "Span",
    "Token",
    "UnlabelledWarning",
    "__version__",
    "dumps",
    "events",
    "loads",
    "lookup",
    "read",
    "rows",
    "train",
    "write",
    "write_events",
]
