"""EWT gives auxiliaries a frame and `semrole label` does not, so they are proposed here for the labeller to check."""

from typing import Any

from .examples import Frame

BEFORE_TO = {"have": "have.02", "go": "go.04", "use": "use.03"}
ELSEWHERE = {"be": "be.03", "have": "have.01", "do": "do.01", "get": "get.03"}


def proposed(record: Any) -> list[Frame]:
    tokens, framed = record["tokens"], {frame["predicate"]["head"] for frame in record["frames"]}
    frames = []
    for at, (token, following) in enumerate(zip(tokens, [*tokens[1:], {"tag": ""}], strict=True)):
        senses = ELSEWHERE | BEFORE_TO if following["tag"] == "TO" else ELSEWHERE
        if at not in framed and token["tag"].startswith("VB") and token["lemma"] in senses:
            frames.append(Frame(at, senses[token["lemma"]], []))
    return frames


def is_auxiliary(frame: Frame) -> bool:
    return not frame.arguments and frame.sense in (*BEFORE_TO.values(), *ELSEWHERE.values())
