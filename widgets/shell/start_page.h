#pragma once

#include <QWidget>

class QVBoxLayout;

namespace skillwright {

/// A heading over a column of things to do next: the window before a project is open.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    StartPage(const QString &title, const QString &subtitle, QWidget *parent = nullptr);

    void addSection(const QString &title);
    void addChoice(const QIcon &icon, const QString &title, const QString &detail,
                   const std::function<void()> &act);

private:
    QVBoxLayout *m_column;
};

} // namespace skillwright
