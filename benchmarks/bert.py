"""The speed of the usual neural labeler: BERT-base, run once per verb, on one thread.

Only the encoder is timed, on batches sorted by length, which favours it. Fine-tuning would not change its speed.
"""

import time
from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer

NAME = "google-bert/bert-base-uncased"
BATCH = 16
TYPES = ("f32", "bf16") if torch.cpu._is_avx512_bf16_supported() else ("f32",)
"""Without its instructions bf16 is emulated, and would be a needlessly slow peer."""


def words_per_second(sentences: list[Any], bf16: bool, name: str = NAME) -> float:
    """`sentences` are those of `semrole convert --to json`, with gold tags and predicates."""
    torch.set_num_threads(1)
    spell, encoder = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
    texts = []
    for sentence in sentences:
        tags = (sentence["tokens"][frame["predicate"]["head"]]["tag"] for frame in sentence["frames"])
        texts += [sentence["text"] for tag in tags if tag.startswith("V")]
    texts.sort(key=lambda text: len(spell(text).input_ids))
    batches = [spell(texts[at : at + BATCH], padding=True, return_tensors="pt") for at in range(0, len(texts), BATCH)]

    with torch.inference_mode(), torch.autocast("cpu", dtype=torch.bfloat16, enabled=bf16):
        encoder(**batches[-1])
        began = time.process_time()
        for batch in batches:
            encoder(**batch)
        return sum(len(sentence["tokens"]) for sentence in sentences) / (time.process_time() - began)
