#include "models/editing/background_job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace skillwright {
namespace {

/// A long batch must not make a quick job wait, however few the cores are.
QThreadPool *roomyPool()
{
    constexpr int fewestThreads = 16;
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), fewestThreads));
    return pool;
}

} // namespace

Progress BackgroundJob::Control::asProgress()
{
    return Progress([this](double share) {
        if (cancelled)
            throw Cancelled();
        progress = static_cast<std::uint64_t>(share * fullProgress);
    });
}

void BackgroundJob::launch(std::function<Delivery(const Progress &)> work)
{
    drop();
    const auto control = m_control = std::make_shared<Control>();
    auto *watcher = new QFutureWatcher<Delivery>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, control] {
        watcher->deleteLater();
        if (control == m_control) {
            m_control.reset();
            Q_EMIT runningChanged();
            watcher->result()();
        }
    });
    watcher->setFuture(
        QtConcurrent::run(roomyPool(), [this, control, work = std::move(work)]() -> Delivery {
            const Progress progress = control->asProgress();
            try {
                progress.report(0);
                return work(progress);
            } catch (const std::exception &error) {
                return
                    [this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); };
            }
        }));
    Q_EMIT runningChanged();
}

void BackgroundJob::cancel()
{
    if (!isRunning())
        return;
    drop();
    Q_EMIT runningChanged();
}

void BackgroundJob::drop()
{
    if (m_control)
        m_control->cancelled = true;
    m_control.reset();
}

} // namespace skillwright
