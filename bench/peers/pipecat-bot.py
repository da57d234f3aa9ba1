"""Usage: pipecat-bot.py OPTIONS, the JSON that pipecat.ts gives. Prints its port, and runs until its client leaves.

Binary messages are 16-bit mono sound, and text messages are JSON. Settings are Pipecat's own defaults, which its docs
recommend, except where a comment says why one is changed in its favour.
"""

import asyncio
import json
import socket
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

from loguru import logger

logger.remove()
logger.add(sys.stderr, level="ERROR")

from pipecat.adapters.llm.schemas.function_schema import FunctionSchema
from pipecat.adapters.llm.schemas.tools_schema import ToolsSchema
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.observers.base_observer import BaseObserver
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.serializers.base_serializer import FrameSerializer
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.websocket.server import SingleClientWebsocketServerParams, SingleClientWebsocketServerTransport
from pipecat.workers.runner import WorkerRunner

INPUT_RATE_HZ = 16_000
# The longest wait for a turn's last transcript, which the docs say to fit to the service. The turn ends as soon as that
# transcript arrives. With the default of one second, a slow one would be left out and the turn cut off.
STT_WAIT_SECS = 2.0


class Wire(FrameSerializer):
    def __init__(self, reset):
        super().__init__()
        self._reset = reset

    async def serialize(self, frame):
        if isinstance(frame, frames.OutputAudioRawFrame):
            return frame.audio
        if isinstance(frame, frames.OutputTransportMessageUrgentFrame):
            return json.dumps(frame.message)

    async def deserialize(self, data):
        if isinstance(data, bytes):
            return frames.InputAudioRawFrame(audio=data, sample_rate=INPUT_RATE_HZ, num_channels=1)
        await self._reset()


class Stages(BaseObserver):
    NAMES = {
        frames.VADUserStoppedSpeakingFrame: "pause detected",
        frames.TranscriptionFrame: "transcribed",
        frames.LLMTextFrame: "last token",
        frames.TTSStartedFrame: "synthesis started",
    }

    def __init__(self, send):
        super().__init__(observe_every_push=False)
        self._send = send

    async def on_push_frame(self, data):
        if name := self.NAMES.get(type(data.frame)):
            await self._send("stage", name)


def transcribe_at(url):
    """Sayso's recogniser, in the shape of faster-whisper's."""
    opener = build_opener(ProxyHandler({}))

    def transcribe(audio, **_options):
        with opener.open(url, audio.tobytes()) as response:
            text = response.read().decode()
        return [SimpleNamespace(text=text, no_speech_prob=0)] if text else [], None

    return transcribe


async def main(options):
    voice, tool = options["voice"], options.get("tool")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # The voice's own rate, which spares it a resampler.
    rate = json.loads(Path(f"{voice}.json").read_text("utf8"))["audio"]["sample_rate"]
    context = LLMContext()
    if tool:
        schema = tool["inputSchema"]
        function = FunctionSchema(tool["name"], tool["description"], schema["properties"], schema["required"])
        context.set_tools(ToolsSchema([function]))
    busy = set()

    async def send(kind, text=""):
        message = {"type": kind, "text": text}
        await transport.output().send_message(frames.OutputTransportMessageUrgentFrame(message))

    async def reset():
        idle_checks = 0
        while idle_checks < 3:
            await asyncio.sleep(0.02)
            idle_checks = 0 if busy else idle_checks + 1
        context.set_messages([])
        await send("reset")

    params = SingleClientWebsocketServerParams(audio_in_enabled=True, audio_out_enabled=True, serializer=Wire(reset))
    transport = SingleClientWebsocketServerTransport(params, host="127.0.0.1", port=port)
    # Faster: sound is sent as it is made. Paced as usual, any late chunk would count against the start of playback.
    transport.output()._write_audio_sleep = lambda: asyncio.sleep(0)

    stt = WhisperSTTService(
        device="cpu",
        compute_type="int8",
        ttfs_p99_latency=STT_WAIT_SECS,
        settings=WhisperSTTService.Settings(model=options["weights"]),
    )
    transcribe = transcribe_at(options["recogniserUrl"]) if "recogniserUrl" in options else stt._model.transcribe

    def transcribe_greedily(audio, **given):
        busy.add("transcribing")
        try:
            # Faster: the service has no setting for these, and would search five beams, with timestamps and retries.
            segments, info = transcribe(audio, **given, beam_size=1, without_timestamps=True, temperature=0)
            return list(segments), info
        finally:
            busy.discard("transcribing")

    stt._model.transcribe = transcribe_greedily
    llm = OpenAILLMService(
        base_url=options["modelUrl"],
        api_key="none",
        settings=OpenAILLMService.Settings(model="scripted", system_instruction="Answer in one short sentence."),
    )

    # Faster: the tool is a function in this process, where Sayso calls an MCP server or commits to its database.
    async def run_tool(params):
        await send("stage", "tool ran")
        await params.result_callback("Done.")

    if tool:
        llm.register_function(tool["name"], run_tool)
    # It speaks by the sentence. Its only other mode would have Piper say each token alone, which is no clause.
    tts = PiperTTSService(download_dir=Path(voice).parent, settings=PiperTTSService.Settings(voice=Path(voice).stem))
    # The default end of a turn is a 200 ms pause that the bundled Smart Turn v3 judges to be final.
    user, assistant = LLMContextAggregatorPair(
        context, user_params=LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    )
    worker = PipelineWorker(
        Pipeline([transport.input(), stt, user, llm, tts, transport.output(), assistant]),
        params=PipelineParams(audio_in_sample_rate=INPUT_RATE_HZ, audio_out_sample_rate=rate),
        observers=[Stages(send)],
        enable_rtvi=False,
        idle_timeout_secs=None,
    )

    @transport.event_handler("on_websocket_ready")
    async def on_ready(_transport):
        print(port, flush=True)

    @transport.event_handler("on_client_disconnected")
    async def on_left(_transport, _client):
        await worker.cancel()

    @user.event_handler("on_user_turn_started")
    async def on_speech(_aggregator, _strategy):
        busy.add("listening")
        busy.discard("answering")

    @user.event_handler("on_user_turn_stopped")
    async def on_turn(_aggregator, _strategy, message):
        busy.discard("listening")
        if message.content:
            busy.add("answering")
            await send("turn", message.content)

    @assistant.event_handler("on_assistant_turn_stopped")
    async def on_reply(_aggregator, message):
        if message.content and not message.interrupted:
            busy.discard("answering")
            await send("replyEnd", message.content)

    runner = WorkerRunner()
    await runner.add_workers(worker)
    await runner.run()


asyncio.run(main(json.loads(sys.argv[1])))
