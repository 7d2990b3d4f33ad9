"""Frame-level accuracy and one-core speed of the transcription, beside Pertusa & Iñesta's method.

MIDI files are rendered dry with FluidSynth. The reference is read here, not by Bellbird's own MIDI reader.
"""
import struct
import subprocess
from pathlib import Path

from harness import Row

SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
SECONDS = 30
FRAME_SECONDS = 0.01
PIECES = 20
PERCUSSION = 9
PEDALS = (64, 66, 69)
BANK_SELECT = (0, 32)
# General MIDI programs, from 0; None keeps the file's own.
INSTRUMENTS = {"piano": None, "guitar": 25, "strings": 48}


def pieces(folder, offset):
    """Evenly spaced in path order. The method was developed at offset 0 and is reported at offset 3.

    A piece that is silent at first gives way to the next.
    """
    files = sorted(folder.glob("*/*.mid"))
    return [next(file for file in files[index * len(files) // PIECES + offset:] if reference(performance(file)))
            for index in range(PIECES)]


def quantity(data, at):
    value = 0
    while data[at] & 0x80:
        value = (value | data[at] & 0x7F) << 7
        at += 1
    return value | data[at], at + 1


def track_events(data):
    """(tick, message) for channel messages and (tick, microseconds a beat) for tempo changes."""
    at = tick = status = 0
    while at < len(data):
        delay, at = quantity(data, at)
        tick += delay
        if data[at] >= 0xF0:
            head = data[at:at + (2 if data[at] == 0xFF else 1)]
            size, at = quantity(data, at + len(head))
            if head == b"\xff\x51":
                yield tick, int.from_bytes(data[at:at + size], "big")
        else:
            if data[at] & 0x80:
                status, at = data[at], at + 1
            size = 1 if status >> 4 in (0xC, 0xD) else 2
            yield tick, bytes([status]) + data[at:at + size]
        at += size


def performance(path):
    """(seconds, message) for the start of a file, without pedals and percussion."""
    data = path.read_bytes()
    division, = struct.unpack_from(">H", data, 12)
    events, at = [], 14
    while at + 8 <= len(data):
        size, = struct.unpack_from(">I", data, at + 4)
        events += track_events(data[at + 8:at + 8 + size])
        at += 8 + size
    messages, tempo, seconds, last = [], 500_000, 0, 0
    for tick, event in sorted(events, key=lambda event: event[0]):
        seconds, last = seconds + (tick - last) * tempo / division / 1e6, tick
        if isinstance(event, int):
            tempo = event
        elif seconds < SECONDS and event[0] & 15 != PERCUSSION and not (event[0] >> 4 == 0xB and event[1] in PEDALS):
            messages.append((seconds, event))
    return messages


def played_on(program, messages):
    kept = [(seconds, message) for seconds, message in messages
            if message[0] >> 4 != 0xC and not (message[0] >> 4 == 0xB and message[1] in BANK_SELECT)]
    return [(0, bytes([0xC0 | channel, program])) for channel in range(16) if channel != PERCUSSION] + kept


def reference(messages):
    """(pitch, start, end) as the synthesiser plays them: from a press to that key's next release."""
    notes, held = [], {}
    for seconds, (status, *data) in messages:
        key = (status & 15, data[0])
        if status >> 4 == 9 and data[1] > 0:
            held.setdefault(key, seconds)
        elif status >> 4 in (8, 9) and key in held:
            notes.append((data[0], held.pop(key), seconds))
    return notes + [(pitch, start, SECONDS) for (_, pitch), start in held.items()]


def render(messages, wave, sound_font=SOUND_FONT):
    # FluidSynth goes on for as long as a note sounds, which on an organ is for ever.
    all_sound_off = [(SECONDS, bytes([0xB0 | channel, 120, 0])) for channel in range(16)]
    track, last = b"", 0
    for seconds, message in [*messages, *all_sound_off, (SECONDS, b"\xff\x2f\x00")]:
        delay = round(seconds * 1000) - last  # 500 ticks a beat at the default tempo
        last += delay
        track += bytes([0x80 | delay >> 14, 0x80 | delay >> 7 & 0x7F, delay & 0x7F]) + message
    midi = wave.with_suffix(".mid")
    midi.write_bytes(struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track)
    subprocess.run(["fluidsynth", "-niq", "-R", "0", "-C", "0", "-r", "22050", "-O", "float", "-T", "wav",
                    "-o", "synth.dynamic-sample-loading=1", "-F", wave, sound_font, midi],
                   check=True, stdout=subprocess.DEVNULL, timeout=60)


def frames(notes):
    return {(pitch, frame) for pitch, start, end in notes
            for frame in range(round(start / FRAME_SECONDS), round(min(end, SECONDS) / FRAME_SECONDS))}


def accuracy(references, transcriptions):
    """Precision, recall and F-measure over the frames of all pieces together."""
    pairs = [(frames(truth), frames(found)) for truth, found in zip(references, transcriptions, strict=True)]
    right = sum(len(truth & found) for truth, found in pairs)
    true, claimed = (sum(map(len, side)) for side in zip(*pairs))
    return right / max(claimed, 1), right / true, 2 * right / (true + claimed)


def summary(references, result):
    precision, recall, measure = accuracy(references, result["notes"])
    speed = result["audio_seconds"] / result["seconds"]
    return f"F {measure:.3f} (precision {precision:.3f}, recall {recall:.3f}), {speed:.0f}x real time"


def run(bench):
    performances = [performance(path) for path in pieces(bench.data / "midi", offset=3)]
    references = [reference(messages) for messages in performances]
    waves = [bench.scratch / f"transcription-{index}.wav" for index in range(PIECES)]
    for instrument, program in INSTRUMENTS.items():
        for messages, wave in zip(performances, waves):
            render(messages if program is None else played_on(program, messages), wave)
        ours, plain = (bench.driver("transcription", method, *waves).json() for method in ("bellbird", "plain"))
        yield Row(f"Transcribe {PIECES} clips of {instrument}, one core", ours["seconds"], "Pertusa & Iñesta's method",
                  plain["seconds"], f"{summary(references, ours)}; plain: {summary(references, plain)}")
