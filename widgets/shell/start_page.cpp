#include "widgets/shell/start_page.h"

#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QCommandLinkButton>
#include <QScrollArea>

namespace skillwright {

StartPage::StartPage(const QString &title, const QString &subtitle, QWidget *parent)
    : QWidget(parent)
{
    auto *column = new QWidget;
    column->setFixedWidth(fontMetrics().averageCharWidth() * 74);
    m_column = new QVBoxLayout(column);
    m_column->setSpacing(2);
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(44, 44), devicePixelRatioF()));
    QLabel *name = heading(title, 2);
    m_column->addWidget(box(QBoxLayout::LeftToRight, {logo, name}, name));
    m_column->addWidget(plainLabel(subtitle, Tone::Muted));
    m_column->addSpacing(12);

    auto *centred = new QWidget;
    (new QVBoxLayout(centred))->addWidget(column, 0, Qt::AlignCenter);
    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(centred);
    (new QVBoxLayout(this))->addWidget(scroll);
}

void StartPage::addSection(const QString &title)
{
    m_column->addSpacing(12);
    m_column->addWidget(heading(title));
}

void StartPage::addChoice(const QIcon &icon, const QString &title, const QString &detail,
                          const std::function<void()> &act)
{
    auto *button = new QCommandLinkButton(withoutMnemonic(title), detail);
    button->setIcon(icon);
    button->setAutoDefault(true);
    // Its own hint is for a far narrower button.
    button->setFixedHeight(button->heightForWidth(m_column->parentWidget()->width() - 24));
    // Queued, because the choice may replace this page.
    connect(button, &QCommandLinkButton::clicked, parentWidget() ? parentWidget() : this, act,
            Qt::QueuedConnection);
    m_column->addWidget(button);
    if (!focusProxy())
        setFocusProxy(button);
}

} // namespace skillwright
