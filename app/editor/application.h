#pragma once

#include <QApplication>

namespace skillwright {

/// Keeps the editor, and the user's unsaved edits, alive through a fault in any slot or handler.
class Application : public QApplication
{
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override;

private:
    void report(const QString &cause);

    bool m_isReporting = false;
};

} // namespace skillwright
