#pragma once

#include "engine/core/progress.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>

namespace skillwright {

/// Runs work off the GUI thread. Starting again drops what ran before, so only the latest
/// result is ever delivered. The work must own all that it touches.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    struct Control
    {
        std::atomic<bool> cancelled = false;
        std::atomic<std::uint64_t> progress = 0;

        /// It counts up to fullProgress, and throws Cancelled.
        Progress asProgress();
    };
    struct Cancelled : std::exception
    {};
    static constexpr int fullProgress = 1000;

    using QObject::QObject;
    ~BackgroundJob() override { drop(); }

    /// Calls `work` with a Progress, which throws once the job is cancelled. Then, on the GUI
    /// thread, calls `deliver` with what it returned.
    template<class Work, class Deliver>
    void start(Work work, Deliver deliver)
    {
        launch([work = std::move(work), deliver](const Progress &progress) -> Delivery {
            return [deliver, result = work(progress)] { deliver(result); };
        });
    }
    void cancel();
    bool isRunning() const { return m_control != nullptr; }
    /// Up to fullProgress.
    int progress() const { return m_control ? static_cast<int>(m_control->progress) : 0; }

Q_SIGNALS:
    void runningChanged();
    void failed(const QString &message);

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(const Progress &)> work);
    void drop();

    std::shared_ptr<Control> m_control;
};

} // namespace skillwright
