#pragma once

#include <QTextBrowser>

namespace skillwright {

/// The pages of docs/, in a window of their own.
class Manual : public QTextBrowser
{
    Q_OBJECT

public:
    explicit Manual(QWidget *parent)
        : QTextBrowser(parent)
    {
        setWindowFlag(Qt::Window);
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Skillwright Manual"));
        document()->setDocumentMargin(20);
        setSource(QUrl("qrc:/docs/editor.md"));
        resize(820, 660);
    }
};

} // namespace skillwright
