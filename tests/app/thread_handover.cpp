// Debian's Qt is not built for ThreadSanitizer, which therefore cannot see how Qt passes a task to
// a thread, or a result back. These stand in front of Qt's two functions and declare just that
// ordering. A suppression would hide the tasks' own races too.
#ifdef __SANITIZE_THREAD__

#include <QFutureInterface>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

void QThreadPool::start(QRunnable *task, int priority)
{
    static const auto inQt = reinterpret_cast<void (*)(QThreadPool *, QRunnable *, int)>(
        dlsym(RTLD_NEXT, "_ZN11QThreadPool5startEP9QRunnablei"));

    QRunnable *announced = QRunnable::create([task] {
        __tsan_acquire(task);
        const bool isOwned = task->autoDelete();
        task->run();
        if (isOwned)
            delete task;
    });
    __tsan_release(task);
    inQt(this, announced, priority);
}

/// Whoever lets go of a future last frees its result.
bool QFutureInterfaceBase::derefT() const noexcept
{
    static const auto inQt = reinterpret_cast<bool (*)(const QFutureInterfaceBase *)>(
        dlsym(RTLD_NEXT, "_ZNK20QFutureInterfaceBase6derefTEv"));

    __tsan_release(d);
    const bool isStillHeld = inQt(this);
    if (!isStillHeld)
        __tsan_acquire(d);
    return isStillHeld;
}

#endif
