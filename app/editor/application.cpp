#include "app/editor/application.h"

#include "widgets/common/parts.h"

#include <QTimer>

namespace skillwright {

bool Application::notify(QObject *receiver, QEvent *event)
{
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception &error) {
        qWarning("Uncaught: %s", error.what());
        // Later and on the GUI thread, since this may be in the middle of painting, or a worker's.
        QTimer::singleShot(0, this, [this, cause = QString(error.what())] { report(cause); });
        return false;
    }
}

void Application::report(const QString &cause)
{
    if (std::exchange(m_isReporting, true))
        return;
    tell(activeWindow(), tr("That could not be done"),
         tr("%1\n\nYour edits are still here. If this happens again, save them and report it.")
             .arg(cause));
    m_isReporting = false;
}

} // namespace skillwright
