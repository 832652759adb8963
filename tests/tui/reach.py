"""Trying every run of keys on a picker, with no app."""

from tui.picker import GiveUp


def answers_within_reach(picker, spots, directions=("up", "down", "left", "right")):
    """All that some run of arrows and Enter asks for, trying each place that the arrows reach."""
    found = set()

    def explore():
        stops = [picker.cursor]
        for stop in stops:
            for direction in directions:
                picker.cursor = stop
                picker.steer(direction, spots)
                if picker.cursor not in stops:
                    stops.append(picker.cursor)
        for stop in stops:
            picker.cursor = stop
            if (answer := picker.select()) is None:
                explore()
                picker.back()
            elif not isinstance(answer, GiveUp):
                found.update(answer)

    explore()
    return found
