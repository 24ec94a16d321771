#pragma once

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
    };
    /// Runs on the GUI thread once the work is done.
    using Delivery = std::function<void()>;

    using QObject::QObject;
    ~BackgroundJob() override { cancel(); }

    void start(std::function<Delivery(Control &)> work);
    void cancel();
    bool isRunning() const { return m_control != nullptr; }
    std::uint64_t progress() const { return m_control ? m_control->progress.load() : 0; }

Q_SIGNALS:
    void failed(const QString &message);

private:
    std::shared_ptr<Control> m_control;
};

} // namespace skillwright
