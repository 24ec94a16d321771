#pragma once

#include <QEvent>
#include <QWidget>

#include <functional>

namespace skillwright {

/// Puts work off until its widget is in view, and then does it once however often it was asked for.
class WhenVisible : public QObject
{
    Q_OBJECT

public:
    /// The work is due from the start.
    WhenVisible(QWidget *widget, std::function<void()> work)
        : m_widget(widget)
        , m_work(std::move(work))
    {
        widget->installEventFilter(this);
    }

    void request()
    {
        m_isDue = !m_widget->isVisible();
        if (!m_isDue)
            m_work();
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Show && std::exchange(m_isDue, false))
            m_work();
        return false;
    }

private:
    QWidget *m_widget;
    std::function<void()> m_work;
    bool m_isDue = true;
};

} // namespace skillwright
