#pragma once

#include "tests/app/editor_driver.h"

#include <QTemporaryDir>

namespace skillwright {
class FightSession;
}

namespace skillwright::testing {

/// Gives each test an empty folder and fresh settings. The window opens on what it puts there.
class WindowTest : public QObject
{
    Q_OBJECT

protected:
    /// Milliseconds to wait for batches, which a sanitizer on a busy machine slows many times over.
    static constexpr int patience = 240'000;

    static void type(const QString &text) { EditorDriver::type(text); }
    static void press(int key, Qt::KeyboardModifiers modifiers = {});
    static void enter(const QString &text);
    static void paste(const QString &text);

    void startAfresh();
    void openSample();
    void openExample(const QString &example, const QString &page);
    Project &project() const { return m_editor->project(); }
    const Content &content() const { return project().content(); }
    FightSession &session();
    void verifyIsSoundAndPassesItsChecks();

    std::optional<QTemporaryDir> m_folder;
    std::optional<EditorDriver> m_editor;

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_editor.reset(); }
};

} // namespace skillwright::testing
