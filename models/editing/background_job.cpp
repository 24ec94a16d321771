#include "models/editing/background_job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace skillwright {

void BackgroundJob::start(std::function<Delivery(Control &)> work)
{
    cancel();
    const auto control = m_control = std::make_shared<Control>();
    auto *watcher = new QFutureWatcher<Delivery>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, control] {
        watcher->deleteLater();
        if (control == m_control) {
            m_control.reset();
            watcher->result()();
        }
    });
    watcher->setFuture(QtConcurrent::run([this, control, work = std::move(work)]() -> Delivery {
        try {
            return control->cancelled ? Delivery() : work(*control);
        } catch (const std::exception &error) {
            return [this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); };
        }
    }));
}

void BackgroundJob::cancel()
{
    if (m_control)
        m_control->cancelled = true;
    m_control.reset();
}

} // namespace skillwright
