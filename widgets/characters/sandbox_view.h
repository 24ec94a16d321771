#pragma once

#include "engine/skills/sandbox.h"
#include "models/editing/character_draft.h"
#include "models/editing/project.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace skillwright {

/// Play on a copy of the character. Nothing reaches the character until it is kept.
class SandboxView : public QWidget
{
    Q_OBJECT
    Q_CLASSINFO("manual", "staff.md#sandbox")

public:
    SandboxView(Project &project, CharacterDraft &draft, QWidget *parent = nullptr);

    /// Null if the rules cannot be used.
    const Sandbox *sandbox() const { return m_sandbox.get(); }
    bool hasResult() const { return m_sandbox && m_sandbox->result() != m_start; }

Q_SIGNALS:
    void played();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QPushButton *actButton(const QString &text,
                           const std::function<Sandbox::Lines(const std::string &skill)> &act);
    /// One of rule systems shows only while one of those is on.
    void addRow(const QString &label, const QList<QWidget *> &widgets,
                const std::vector<System> &systems = {});
    void addExperienceRows();
    void addLockRow();
    void restart();
    void refresh();
    void keep();

    Project &m_project;
    CharacterDraft &m_draft;
    Character m_start;
    std::unique_ptr<Sandbox> m_sandbox;
    QComboBox *m_skill;
    QComboBox *m_item;
    QComboBox *m_deed;
    QFormLayout *m_form;
    std::map<int, std::vector<System>> m_systemRows;
    QPushButton *m_read = nullptr;
    QPlainTextEdit *m_log;
    QLabel *m_clock;
    QPushButton *m_keep;
};

} // namespace skillwright
