"""Counts visits by the day. The disk is written in a thread, and never stops the exhibit."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date

from sandbox.errors import InputError
from sandbox.files import crash_log
from sandbox.files.exhibit_records import add_visits


class VisitCounter:
    def __init__(self) -> None:
        self._unwritten: Counter[date] = Counter()  # as while a spreadsheet holds the file
        self._writer = ThreadPoolExecutor(1)

    def add(self) -> None:
        self._writer.submit(self._write, date.today())

    def finish(self) -> None:
        self._writer.submit(self._write)
        self._writer.shutdown()

    def _write(self, *new: date) -> None:
        self._unwritten.update(new)
        try:
            for day, count in list(self._unwritten.items()):
                add_visits(day, count)
                del self._unwritten[day]
        except InputError as error:
            crash_log.note(str(error))
