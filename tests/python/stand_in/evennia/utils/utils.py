import functools

from twisted.internet import threads

lazy_property = functools.cached_property


def run_async(work, at_return, at_err):
    threads.deferToThread(work).addCallback(at_return).addErrback(at_err)
