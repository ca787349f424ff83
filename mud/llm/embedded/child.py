"""The embedded model's process: fetches the model, then serves it on loopback.

It reads one line of JSON orders, writes a line of JSON for each piece of news, and ends when its
standard input closes, which happens however the game's process ends.
"""

import json
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import httpx

from mud.llm.embedded.catalog import find_local_model
from mud.llm.embedded.fetch import fetch

# The server notices that a call was given up only between batches. Smaller ones read slower.
_BATCH_TOKENS = 32


def main() -> None:
    orders = json.loads(sys.stdin.readline())
    news = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # What libraries print is not news.
    fetched = threading.Event()
    threading.Thread(target=_end_with_parent, args=(fetched,), daemon=True).start()

    def tell(**item: object) -> None:
        news.write(json.dumps(item) + "\n")

    @lru_cache(maxsize=1)
    def tell_once(step: str, percent: int) -> None:
        tell(step=step, percent=percent)

    try:
        if not find_spec("xllamacpp"):
            raise RuntimeError("xllamacpp is not installed; it has no build for some platforms")
        model = find_local_model(orders["model"])
        path = fetch(model, lambda step, done, total: tell_once(step, 100 * done // total))
        fetched.set()
        server = _serve(path, orders["key"], orders["slots"], orders["context"], orders["openings"])
        url = f"{server.listening_address}/v1"
        parameters = _count_parameters(url, orders["key"])
    except Exception as error:
        tell(error=str(error) or type(error).__name__)
        os._exit(1)
    tell(url=url, parameters=parameters, file=f"{path} {path.stat().st_mtime}")
    threading.Event().wait()


def _end_with_parent(fetched: threading.Event) -> None:
    os.read(0, 1)
    if not fetched.is_set():
        signal.raise_signal(signal.SIGINT)  # Lets a download delete its unfinished file.
        time.sleep(1)
    os._exit(0)


def _count_parameters(url: str, key: str) -> int:
    headers = {"Authorization": f"Bearer {key}"}
    models = httpx.get(f"{url}/models", headers=headers, timeout=60, trust_env=False).json()
    return int(models["data"][0]["meta"]["n_params"])


def _serve(model: Path, key: str, slots: int, context: int, openings: str) -> Any:
    # By default its threads spin while they wait for each other, which is several times slower
    # whenever anything else wants a core.
    os.environ.setdefault("GOMP_SPINCOUNT", "500")
    try:
        import xllamacpp
    except ImportError as error:
        hint = " (install the system package libgomp1)" if "libgomp" in str(error) else ""
        raise RuntimeError(f"llama.cpp does not load: {error}{hint}") from error

    params = xllamacpp.CommonParams()
    params.model.path = str(model)
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [key]
    params.ui = False
    params.endpoint_slots = False
    params.verbosity = 1
    # A small model's unlikely words are mostly mistakes, so keep fewer of them than is usual.
    params.sampling.min_p = 0.2
    # Its weights are rearranged as they load, so mapping the file would hold them twice.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.n_parallel = slots
    params.n_ctx = context
    params.n_batch = params.n_ubatch = _BATCH_TOKENS
    # On a CPU, both of these slow a reply by a quarter once there is some history to attend to.
    params.kv_unified = False
    gpu = xllamacpp.ggml_backend_dev_type.GGML_BACKEND_DEVICE_TYPE_GPU
    if all(device["type"] != gpu for device in xllamacpp.get_device_info()):
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    # The slots are the only cache in memory: see mud.llm.embedded.slots.
    params.cache_idle_slots = False
    params.cache_ram_mib = 0
    with suppress(OSError):  # With no cache folder, each opening is read afresh.
        Path(openings).mkdir(parents=True, exist_ok=True)
        params.slot_save_path = openings + os.sep
    return xllamacpp.Server(params)


if __name__ == "__main__":
    main()
