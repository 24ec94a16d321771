#include "widgets/common/long_work.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace skillwright {

bool runWithProgress(QWidget *parent, const QString &label, int total,
                     const std::function<void(BackgroundJob::Control &)> &work)
{
    BackgroundJob::Control control;
    std::future<void> done = std::async(std::launch::async, [&] { work(control); });
    const auto isDone = [&](int milliseconds) {
        return done.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    };
    // Most work is over before a dialog would be any help.
    if (!isDone(150)) {
        QProgressDialog dialog(label, total > 0 ? QProgressDialog::tr("Cancel") : QString(), 0,
                               total, parent);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setAutoReset(false);
        QEventLoop loop;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
            control.cancelled = total > 0 && dialog.wasCanceled();
            dialog.show();
            dialog.setValue(static_cast<int>(control.progress));
            if (isDone(0))
                loop.quit();
        });
        dialog.show();
        poll.start(40);
        loop.exec();
    }
    done.get();
    return !control.cancelled;
}

bool runWithProgress(QWidget *parent, const QString &label,
                     const std::function<void(const Progress &)> &work)
{
    bool isDone = false;
    runWithProgress(parent, label, BackgroundJob::fullProgress,
                    [&](BackgroundJob::Control &control) {
                        try {
                            work(control.asProgress());
                            isDone = true;
                        } catch (const BackgroundJob::Cancelled &) {
                            isDone = false;
                        }
                    });
    return isDone;
}

} // namespace skillwright
