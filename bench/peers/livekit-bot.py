"""Usage: livekit-bot.py MODEL_URL WHISPER_FOLDER VOICE.onnx. Prints its port, and runs until its client leaves.

It speaks the same messages as pipecat-bot.py. The session has no room and no cloud. LiveKit's turn models have a
restricted licence, so a silence ends the turn. It has no plugin for local Whisper or Piper, so those are wrapped here.
"""

import asyncio
import json
import logging
import sys
import time

import numpy
from faster_whisper import WhisperModel
from livekit import rtc
from livekit.agents import DEFAULT_API_CONNECT_OPTIONS, Agent, AgentSession, llm, stt, tts, utils
from livekit.agents.voice import io
from livekit.plugins import openai, silero
from piper import PiperVoice
from websockets.asyncio.server import serve

logging.basicConfig(level=logging.ERROR)

INPUT_RATE_HZ = 16_000
# Faster: the plugin waits 0.55 s before it lets transcription start. This is the default of LiveKit's own detector.
SILENCE_SECS = 0.25
# Faster: synthesis, too, may start before the turn is confirmed. The least wait stays at its default of 0.5 s.
TURNS = {"turn_detection": "vad", "interruption": {"mode": "vad"}, "preemptive_generation": {"preemptive_tts": True}}


class Whisper(stt.STT):
    def __init__(self, folder):
        super().__init__(capabilities=stt.STTCapabilities(streaming=False, interim_results=False))
        self._model = WhisperModel(folder, device="cpu", compute_type="int8")
        self.busy = False

    def _transcribe(self, samples):
        segments, _ = self._model.transcribe(samples, language="en", beam_size=1, without_timestamps=True, temperature=0)
        return "".join(segment.text for segment in segments).strip()

    async def _recognize_impl(self, buffer, **_options):
        samples = numpy.frombuffer(rtc.combine_audio_frames(buffer).data, numpy.int16).astype(numpy.float32) / 32768
        self.busy = True
        try:
            text = await asyncio.to_thread(self._transcribe, samples)
        finally:
            self.busy = False
        return stt.SpeechEvent(stt.SpeechEventType.FINAL_TRANSCRIPT, alternatives=[stt.SpeechData("en", text)])


class Piper(tts.TTS):
    def __init__(self, path):
        self.voice = PiperVoice.load(path)
        rate = self.voice.config.sample_rate
        super().__init__(capabilities=tts.TTSCapabilities(streaming=False), sample_rate=rate, num_channels=1)

    def synthesize(self, text, *, conn_options=DEFAULT_API_CONNECT_OPTIONS):
        return Sentence(tts=self, input_text=text, conn_options=conn_options)


class Sentence(tts.ChunkedStream):
    async def _run(self, emitter):
        emitter.initialize(request_id=utils.shortuuid(), sample_rate=self._tts.sample_rate, num_channels=1, mime_type="audio/pcm")
        for chunk in await asyncio.to_thread(lambda: list(self._tts.voice.synthesize(self.input_text))):
            emitter.push(chunk.audio_int16_bytes)
        emitter.flush()


class Microphone(io.AudioInput):
    def __init__(self):
        super().__init__(label="socket")
        self.frames = asyncio.Queue()

    async def __anext__(self):
        return await self.frames.get()


class Speaker(io.AudioOutput):
    """Sends sound as it is made, and takes it as played."""

    def __init__(self, outbox):
        super().__init__(label="socket", capabilities=io.AudioOutputCapabilities(pause=False))
        self._outbox = outbox
        self._seconds = 0

    async def capture_frame(self, frame):
        await super().capture_frame(frame)
        if not self._seconds:
            self.on_playback_started(created_at=time.time())
        self._seconds += frame.duration
        self._outbox.put_nowait(bytes(frame.data))

    def _finish(self, interrupted):
        super().flush()
        if self._seconds:
            self.on_playback_finished(playback_position=self._seconds, interrupted=interrupted)
        self._seconds = 0

    def flush(self):
        self._finish(False)

    def clear_buffer(self):
        self._finish(True)


async def main(model_url, whisper_folder, voice):
    outbox = asyncio.Queue()
    left = asyncio.Event()

    def send(kind, text=""):
        outbox.put_nowait(json.dumps({"type": kind, "text": text}))

    class Assistant(Agent):
        async def on_user_turn_completed(self, _context, new_message):
            send("turn", new_message.text_content)

    agent = Assistant(instructions="Answer in one short sentence.")
    whisper = Whisper(whisper_folder)
    session = AgentSession(
        vad=silero.VAD.load(min_silence_duration=SILENCE_SECS),
        stt=whisper,
        llm=openai.LLM(base_url=model_url, api_key="none", model="scripted"),
        tts=Piper(voice),
        turn_handling=TURNS,
        user_away_timeout=None,
        aec_warmup_duration=None,
    )
    microphone = Microphone()
    session.input.audio, session.output.audio = microphone, Speaker(outbox)
    session.on("user_input_transcribed", lambda _event: send("stage", "transcribed"))

    @session.on("conversation_item_added")
    def on_item(event):
        if getattr(event.item, "role", "") == "assistant" and not event.item.interrupted:
            send("replyEnd", event.item.text_content)

    async def reset():
        idle_checks = 0
        while idle_checks < 3:
            await asyncio.sleep(0.02)
            idle_checks = 0 if whisper.busy or session.agent_state != "listening" else idle_checks + 1
        await agent.update_chat_ctx(llm.ChatContext.empty())
        send("reset")

    async def forward(socket):
        while True:
            await socket.send(await outbox.get())

    async def converse(socket):
        forwarding = asyncio.create_task(forward(socket))
        try:
            async for data in socket:
                if isinstance(data, bytes):
                    microphone.frames.put_nowait(rtc.AudioFrame(data, INPUT_RATE_HZ, 1, len(data) // 2))
                else:
                    await reset()
        finally:
            forwarding.cancel()
            left.set()

    await session.start(agent, record=False)
    async with serve(converse, "127.0.0.1", 0, compression=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await left.wait()


asyncio.run(main(*sys.argv[1:]))
