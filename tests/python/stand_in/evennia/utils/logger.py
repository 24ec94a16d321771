import sys
import traceback


def log_err(text):
    print(text, file=sys.stderr)


def log_trace(text):
    log_err(text + traceback.format_exc())
