"""Generated input, and a record of each kind of fault that it meets. docs/faults.md says how to run more of it."""

import os
import random
import signal
import traceback
from contextlib import contextmanager

from hypothesis import HealthCheck, Phase, seed, settings

SCALE = int(os.environ.get("CAIWEN_TEST_FUZZ", "1"))
SEED = os.environ.get("CAIWEN_TEST_FUZZ_SEED", "")
HANG_SECONDS = 20  # of processor time, so that a busy machine fails nothing

EXTREMES = ["0", "1", "-1", "00", "0.0", "0.5", "13", "32", "366", "1001", "0001", "1900", "2030", "9999", "10000"]
EXTREMES += ["2147483648", "9" * 19, "9" * 400, "1e308", "1e999", "0." + "0" * 330 + "1", "１２", "٣", "²", "①", "½"]
ODDITIES = [*"'\"`\\%_{}()[]<>;,.:/*+-=^$#&|\n\r\t\0", "\ufeff", "\u200b", "\u202e", "😀", "İ", "ß", "ﬁ", "㎡", "--"]


class Hang(BaseException):
    """Not an Exception, so that nothing takes it for bad input."""


class Faults(dict):
    """The first input for each place that failed, so that one long run reports every kind."""

    @contextmanager
    def trying(self, given, *allowed):
        def stop(*_):
            raise Hang

        before = signal.signal(signal.SIGPROF, stop)
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            yield
        except allowed:
            pass
        except (Exception, Hang) as error:  # noqa: BLE001 - the test fails on it at its end
            frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename != __file__]
            place = [each for each in frames if "site-packages" not in each.filename][-1]
            kind = f"{type(error).__name__} at {place.filename}:{place.lineno}"
            if kind not in self:
                self[kind] = given
                print(f"\n{kind}\n{given!r:.3000}\n{''.join(traceback.format_list(frames[-4:]))}{error!s:.500}")
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.signal(signal.SIGPROF, before)


def rounds(name, count):
    """Dice for each round, the same every time."""
    return (random.Random(f"{SEED}{name}{number}") for number in range(count * SCALE))


def examples(count):
    """Hypothesis's settings, to the same scale and seed."""
    chosen = settings(
        max_examples=count * SCALE,
        deadline=None,
        database=None,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=[HealthCheck.too_slow],
    )
    return lambda test: seed(SEED)(chosen(test))


def damaged(dice, content):
    """Bytes that are cut short, or have a stretch overwritten, dropped or repeated."""
    at, length = dice.randrange(len(content) + 1), dice.choice([1, 1, 2, 8, 200])
    head, stretch, tail = content[:at], content[at : at + length], content[at + length :]
    return dice.choice([head, head + tail, head + stretch * 3 + tail, *[head + dice.randbytes(length) + tail] * 3])
