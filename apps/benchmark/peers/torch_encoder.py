"""sentence-transformers on the CPU, with its default batches, which it sorts by length."""

from peer import clock, serve

import torch
from sentence_transformers import SentenceTransformer


def run(job):
    torch.set_num_threads(job["threads"])
    model = SentenceTransformer(job["model"], device="cpu")
    model.encode(job["warmUp"])
    with clock():
        vectors = model.encode(job["texts"], normalize_embeddings=True)
    return vectors[: job["compared"]]


serve(run)
