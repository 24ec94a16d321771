#pragma once

#include "engine/sandbox/sandbox.h"
#include "models/editing/character_draft.h"
#include "models/editing/project.h"
#include "models/system_models.h"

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
    /// A rule system's rows are added by a function of this type.
    using AddRows = void (*)(SandboxView &);
    using Act = std::function<Sandbox::Lines(Sandbox &, const std::string &skill)>;

    SandboxView(Project &project, CharacterDraft &draft, QWidget *parent = nullptr);

    /// Null if the rules cannot be used.
    const Sandbox *sandbox() const { return m_sandbox.get(); }
    bool hasResult() const { return m_sandbox && m_sandbox->result() != m_start; }

    const Content &content() const { return m_project.content(); }
    /// A button that plays, with the chosen skill.
    QPushButton *actButton(const QString &text, const Act &act);
    void addRow(const QString &label, const QList<QWidget *> &widgets,
                const RulesTest &isOffered = always);
    /// Shows the row for taking up and dropping items, while the test holds.
    void offerItems(const RulesTest &isOffered);
    /// Adds a button to that row, which plays with the chosen item.
    void addItemButton(const QString &text, const Act &act, const RulesTest &isOffered = always);

Q_SIGNALS:
    void played();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void restart();
    void refresh();
    void keep();

    Project &m_project;
    CharacterDraft &m_draft;
    Character m_start;
    std::unique_ptr<Sandbox> m_sandbox;
    QComboBox *m_skill;
    QComboBox *m_item = nullptr;
    QFormLayout *m_form;
    /// Each row, and each button for items, shows while one of its tests holds.
    std::map<QWidget *, std::vector<RulesTest>> m_offers;
    QPlainTextEdit *m_log;
    QLabel *m_clock;
    QPushButton *m_keep;
};

} // namespace skillwright
