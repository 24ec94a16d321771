// QProcess starts a child that shares the parent's memory. ThreadSanitizer takes that for a fork,
// and from then on treats the parent as the child. Preloaded, this keeps the call from it.

#include <sys/types.h>

extern "C" {

int __clone(int (*function)(void *), void *stack, int flags, void *argument, ...);

int clone(int (*function)(void *), void *stack, int flags, void *argument, pid_t *parent, void *tls,
          pid_t *child)
{
    return __clone(function, stack, flags, argument, parent, tls, child);
}
}
