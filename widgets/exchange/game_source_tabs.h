#pragma once

#include "models/game/game_object.h"

#include <QTabWidget>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace skillwright {

/// The three ways to get at the game's characters: a paste, a file, or its REST API.
class GameSourceTabs : public QTabWidget
{
    Q_OBJECT

public:
    /// The address and the account, but never the password, are remembered for each project.
    GameSourceTabs(const QString &projectPath, const GameMapping &mapping,
                   QWidget *parent = nullptr);

    /// Nothing if the user cancels. Throws an Error if they cannot be read.
    std::optional<GameObjects> read(const QString &name, const GameMapping &mapping);

private:
    enum Source { Paste, File, Server };

    QWidget *makeFilePage();
    QWidget *makeServerPage();

    QString m_settingsKey;
    QPlainTextEdit *m_text;
    QLineEdit *m_file;
    QLineEdit *m_address;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QCheckBox *m_allowsHttp;
};

} // namespace skillwright
