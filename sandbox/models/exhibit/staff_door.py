"""The only way out: two corners held in turn, and then the PIN."""

from typing import Literal

from sandbox.files.exhibit_file import LONGEST_PIN

Corner = Literal["left", "right"]

HOLD = 3.0  # seconds
_TO_CHANGE_CORNERS, _PATIENCE, _PENALTY = 5.0, 20.0, 60.0  # seconds
_GUESSES = 3


class StaffDoor:
    def __init__(self, pin: str) -> None:
        self._pin = pin
        self.is_asking = self.is_open = self.was_wrong = False
        self.typed = ""
        self.corner: Corner = "left"  # the one to hold next
        self.held = self.barred = 0.0  # seconds
        self._waited, self._wrong = 0.0, 0

    @property
    def has_pin(self) -> bool:
        return bool(self._pin)

    def tick(self, seconds: float, touches: list[Corner | None]) -> None:
        """`touches` has an entry for each finger that is down: the corner that it is in."""
        self.barred, self._waited = max(0.0, self.barred - seconds), self._waited + seconds
        if self.is_asking:
            if self._waited > _PATIENCE:
                self.cancel()
        elif self.corner in touches:
            self.held, self._waited = self.held + seconds, 0.0
            if self.held >= HOLD:
                self.is_asking, self.held, self.corner = self.corner == "right", 0.0, "right"
        else:
            self.held = 0.0
            if self._waited > _TO_CHANGE_CORNERS:
                self.corner = "left"

    def cancel(self) -> None:
        self.is_asking, self.was_wrong, self.typed, self.corner = False, False, "", "left"

    def type(self, digit: str) -> None:
        """No digit takes the last one back."""
        self._waited, self.was_wrong = 0.0, False
        self.typed = (self.typed + digit)[:LONGEST_PIN] if digit else self.typed[:-1]

    def leave(self) -> None:
        if not self.is_asking or self.barred:
            return
        self.is_open = not self._pin or self.typed == self._pin
        self.was_wrong, self.typed, self._waited = not self.is_open, "", 0.0
        self._wrong += 1
        if self.was_wrong and self._wrong % _GUESSES == 0:
            self.barred = _PENALTY
