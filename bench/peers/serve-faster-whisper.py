"""Usage: serve-faster-whisper.py WEIGHTS THREADS. Reads a path a line and answers with its text and time, as JSON."""

import json
import sys
import time

from faster_whisper import WhisperModel

model = WhisperModel(sys.argv[1], device="cpu", compute_type="int8", cpu_threads=int(sys.argv[2]))
for line in sys.stdin:
    started = time.perf_counter()
    segments, _ = model.transcribe(json.loads(line), beam_size=1, language="en", without_timestamps=True)
    text = "".join(segment.text for segment in segments)
    print(json.dumps({"text": text, "ms": (time.perf_counter() - started) * 1000}), flush=True)
