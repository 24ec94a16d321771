#pragma once

#include "models/importing/import_options.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace skillwright {

/// Asks for what a table leaves open. A question shows only while it matters.
class QuestionsPanel : public QScrollArea
{
    Q_OBJECT

public:
    explicit QuestionsPanel(const Content &content);

    void ask(const ImportQuestions &questions);
    /// For another table. `name` is a first answer to what its template is called.
    void startOver(const QString &name);
    void preferAdding() { m_adds->setCurrentIndex(1); }
    /// Throws an Error for an answer that is no number.
    void answer(ImportOptions &options) const;

Q_SIGNALS:
    void answered();

private:
    QLineEdit *addLine(QFormLayout *form, const QString &label, const QString &placeholder = {});
    QComboBox *addChoice(const QString &label, const QStringList &choices);

    void orderTabs();

    Content m_content;
    QFormLayout *m_form;
    QLabel *m_nothing;
    QLineEdit *m_name;
    QLineEdit *m_st;
    QLineEdit *m_max;
    QLineEdit *m_goOn;
    QWidget *m_wordsBox;
    QFormLayout *m_wordsForm;
    QMap<QString, QLineEdit *> m_words;
    QComboBox *m_die;
    QComboBox *m_adds;
    QComboBox *m_otherKinds;
    QComboBox *m_stats;
    QLineEdit *m_weaponSkill;
    QWidget *m_twinsBox;
    QMap<std::pair<QString, QString>, QCheckBox *> m_twins;
};

} // namespace skillwright
