"""What a designer would write instead, for the project in duel/. Prints fights a second."""
import time
from random import randint


def first_fighter_wins() -> bool:
    first, second = 60, 55
    while True:
        if randint(1, 20) <= 13:
            second -= randint(1, 8) + 3
        if second <= 0:
            return True
        if randint(1, 20) <= 11:
            first -= randint(1, 6) + randint(1, 6) + 1
        if first <= 0:
            return False


FIGHTS = 100_000
start = time.perf_counter()
wins = sum(first_fighter_wins() for _ in range(FIGHTS))
rate = FIGHTS / (time.perf_counter() - start)
print(f'{{"fights_per_second": {rate:.0f}, "share": {wins / FIGHTS}}}')
