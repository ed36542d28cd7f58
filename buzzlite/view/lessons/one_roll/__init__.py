"""Lesson 3, "How likely is a paw?": its numbers and its pictures."""

from buzzlite.view.lessons.one_roll._events import events, paw_event, slider_start, trip
from buzzlite.view.lessons.one_roll._gaps import GAP, GRID_ROLLS, PUPIL_ROLLS, mean_of_pupils_rates
from buzzlite.view.lessons.one_roll._pictures import (
    event_picture,
    faces_chart,
    flower_map,
    gap_picture,
    gap_strip,
    gaps_chart,
    running_chart,
    trip_picture,
)
from buzzlite.view.lessons.one_roll._scale import ChanceScale

__all__ = [
    "GAP",
    "GRID_ROLLS",
    "PUPIL_ROLLS",
    "ChanceScale",
    "event_picture",
    "events",
    "faces_chart",
    "flower_map",
    "gap_picture",
    "gap_strip",
    "gaps_chart",
    "mean_of_pupils_rates",
    "paw_event",
    "running_chart",
    "slider_start",
    "trip",
    "trip_picture",
]
