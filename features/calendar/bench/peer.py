"""Prints the occurrences that recurring-ical-events finds. Each line of input is {path, zone, spans}."""

import datetime as dt
import json
import sys
import time
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events


def instant(value, zone):
    if not isinstance(value, dt.datetime):
        value = dt.datetime.combine(value, dt.time())
    return round((value if value.tzinfo else value.replace(tzinfo=zone)).timestamp() * 1000)


for line in sys.stdin:
    asked = json.loads(line)
    zone = ZoneInfo(asked["zone"])
    try:
        with open(asked["path"], "rb") as file:
            query = recurring_ical_events.of(icalendar.Calendar.from_ical(file.read()))
        spans = []
        for span in asked["spans"]:
            began = time.process_time()
            events = query.between(*(dt.datetime.fromtimestamp(span[end] / 1000, zone) for end in ("from", "until")))
            ms = (time.process_time() - began) * 1000
            # The library gives cancelled events too, and leaves it to its caller to drop them.
            kept = [event for event in events if event.get("STATUS") != "CANCELLED"]
            times = [f'{instant(event["DTSTART"].dt, zone)} {instant(event["DTEND"].dt, zone)}' for event in kept]
            spans.append({"ms": ms, "times": times})
        print(json.dumps(spans))
    except Exception:
        print("null")
