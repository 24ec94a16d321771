from django.dispatch import Signal

SIGNAL_OBJECT_POST_PUPPET = Signal()
