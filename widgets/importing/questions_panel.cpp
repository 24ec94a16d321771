#include "widgets/importing/questions_panel.h"

#include "models/strings.h"
#include "models/tables/table.h"
#include "widgets/common/parts.h"
#include <QAbstractItemView>
#include <QApplication>

namespace skillwright {

namespace {

constexpr int percentDie = 100;
constexpr int mostTwins = 200;

FieldValue numberIn(const QLineEdit *line)
{
    FieldValue value;
    if (!line->text().trimmed().isEmpty())
        Table::atPlace(line->accessibleName(), [&] { value = Table::parseNumber(line->text()); });
    return value;
}

} // namespace

QuestionsPanel::QuestionsPanel(const Content &content)
    : m_content(content)
    , m_form(new QFormLayout)
    , m_nothing(plainLabel(tr("Nothing needs asking."), Tone::Muted))
{
    auto *sheet = new QWidget;
    sheet->setLayout(m_form);
    m_form->setContentsMargins(0, 0, 8, 0);
    m_form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_form->addRow(heading(tr("What the table leaves open")));
    m_form->addRow(m_nothing);
    m_name = addLine(m_form, tr("Template's &name"));
    m_st = addLine(m_form, tr("&St, where it gives none"), tr("A skill's starting value"));
    m_max = addLine(m_form, tr("&Max, where it gives none"), tr("The most that a skill can reach"));

    m_goOn =
        addLine(m_form, tr("&GoOn of parents, as % of Max"), tr("Else their branches stay shut"));

    m_wordsBox = new QWidget;
    m_wordsForm = new QFormLayout(m_wordsBox);
    m_wordsForm->setContentsMargins({});
    m_wordsForm->addRow(
        plainLabel(tr("What number does each word stand for? 0 means that the skill is not had.")));
    m_form->addRow(m_wordsBox);

    const int die = content.rules().die;
    m_die = addChoice(tr("Some values are above the &die"),
                      {tr("Take them as they are, though such checks cannot fail"),
                       tr("Convert from a d100 to a d%1").arg(die)});
    m_die->setPlaceholderText(tr("Choose what to do"));
    // With nothing written for the old die yet, the project can as well take the table's.
    if (content.skills.empty() && content.items.empty())
        m_die->addItem(tr("Make this a d100 project"));
    m_adds = addChoice(tr("A template that &has skills"),
                       {tr("Replace them by the table's"), tr("Add the table's to them")});
    m_otherKinds = addChoice(tr("Some names are of another &kind already"),
                             {tr("Make new templates of them"), tr("They mean those templates")});
    m_stats = addChoice(tr("The stats a&re"),
                        {tr("Modifiers, unless they look whole"), tr("Modifiers, such as +2"),
                         tr("Whole values, such as 12")});
    m_weaponSkill =
        addLine(m_form, tr("Skill of &weapons that name none"), tr("Leave it to be mended"));
    m_twinsBox =
        box(QBoxLayout::TopToBottom,
            {plainLabel(tr("Each pair may be one and the same. Tick those to join."))}, nullptr);
    m_form->addRow(m_twinsBox);

    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    sheet->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    startOver({});
}

QLineEdit *QuestionsPanel::addLine(QFormLayout *form, const QString &label,
                                   const QString &placeholder)
{
    auto *line = new QLineEdit;
    line->setPlaceholderText(placeholder);
    QLabel *words = labelFor(label, line);
    words->setTextFormat(Qt::PlainText);
    form->addRow(words, line);
    connect(line, &QLineEdit::textEdited, this, &QuestionsPanel::answered);
    return line;
}

QComboBox *QuestionsPanel::addChoice(const QString &label, const QStringList &choices)
{
    auto *combo = new QComboBox;
    combo->addItems(choices);
    // The box fits the panel, and its list fits the longest choice.
    combo->view()->setMinimumWidth(combo->view()->sizeHintForColumn(0)
                                   + 2 * combo->fontMetrics().averageCharWidth());
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_form->addRow(labelFor(label, combo), combo);
    connect(combo, &QComboBox::activated, this, &QuestionsPanel::answered);
    return combo;
}

void QuestionsPanel::startOver(const QString &name)
{
    m_name->setText(name);
    m_die->setCurrentIndex(-1);
    for (QComboBox *combo : {m_adds, m_otherKinds, m_stats})
        combo->setCurrentIndex(0);
    qDeleteAll(std::exchange(m_twins, {}));
    ask({});
}

void QuestionsPanel::ask(const ImportQuestions &questions)
{
    for (const QString &word : questions.words) {
        if (m_words.contains(nameKey(word)))
            continue;
        QLineEdit *line = m_words[nameKey(word)] =
            addLine(m_wordsForm, withoutMnemonic(word.left(30)));
        if (const Hundredths *remembered =
                m_content.project.design.words.find(nameKey(word).toStdString()))
            line->setPlaceholderText(tr("As before: %1 on a d%2")
                                         .arg(qs(remembered->toString()))
                                         .arg(m_content.rules().die));
    }
    for (const auto &[word, line] : m_words.asKeyValueRange())
        m_wordsForm->setRowVisible(line, std::ranges::count(questions.words, word, nameKey) > 0);

    // A pair that has been joined is no longer found, but must stay to be unticked.
    for (const std::pair<QString, QString> &pair : questions.twins.mid(0, mostTwins)) {
        if (m_twins.contains(pair))
            continue;
        QCheckBox *join = m_twins[pair] =
            new QCheckBox(withoutMnemonic(tr("%1 \u2192 %2").arg(pair.first, pair.second)));
        join->setAccessibleName(tr("Join %1").arg(pair.first));
        static_cast<QBoxLayout *>(m_twinsBox->layout())
            ->insertWidget(static_cast<int>(m_twins.size()), join);
        connect(join, &QCheckBox::clicked, this, &QuestionsPanel::answered);
    }
    bool hasTwins = false;
    for (const auto &[pair, join] : m_twins.asKeyValueRange()) {
        join->setVisible(join->isChecked() || questions.twins.contains(pair));
        hasTwins |= !join->isHidden();
    }

    bool asksAny = false;
    for (const auto &[field, matters] : QList<std::pair<QWidget *, bool>>{
             {m_name, questions.needsName},
             {m_st, questions.lacksSt},
             {m_max, questions.lacksMax},
             {m_goOn, questions.lacksGoOn},
             {m_wordsBox, !questions.words.isEmpty()},
             {m_die, (questions.isAboveDie && m_content.rules().die < percentDie)
                         || m_die->currentIndex() > 0},
             {m_adds, questions.meetsTemplates},
             {m_otherKinds, questions.namesOtherKinds},
             {m_stats, questions.hasStats},
             {m_weaponSkill, questions.lacksWeaponSkill},
             {m_twinsBox, hasTwins}}) {
        // Half an answer may stop the import before it comes to the question.
        const bool isShown =
            matters || field->hasFocus() || field->isAncestorOf(QApplication::focusWidget());
        m_form->setRowVisible(field, isShown);
        asksAny |= isShown;
    }
    m_form->setRowVisible(m_nothing, !asksAny);
    orderTabs();
}

/// Words and twins are made later than what lies below them.
void QuestionsPanel::orderTabs()
{
    QList<QWidget *> order{m_name, m_st, m_max, m_goOn};
    for (QLineEdit *line : m_wordsBox->findChildren<QLineEdit *>())
        order << line;
    order << m_die << m_adds << m_otherKinds << m_stats << m_weaponSkill;
    for (QCheckBox *join : m_twinsBox->findChildren<QCheckBox *>())
        order << join;
    for (int next = 1; next < order.size(); ++next)
        setTabOrder(order[next - 1], order[next]);
}

void QuestionsPanel::answer(ImportOptions &options) const
{
    options.templateName = m_name->text();
    options.st = numberIn(m_st);
    options.max = numberIn(m_max);
    options.goOnPercent = numberIn(m_goOn);
    for (const auto &[word, line] : m_words.asKeyValueRange()) {
        if (const FieldValue value = numberIn(line))
            options.words[word] = *value;
    }
    options.fromDie = m_die->currentIndex() > 0 ? percentDie : 0;
    options.mayExceedDie = m_die->currentIndex() == 0 || m_content.rules().die >= percentDie;
    options.takesItsDie = m_die->currentIndex() == 2;
    options.adds = m_adds->currentIndex() == 1;
    options.followsProject = m_otherKinds->currentIndex() == 1;
    if (m_stats->currentIndex() > 0)
        options.hasWholeStats = m_stats->currentIndex() == 2;
    options.weaponSkill = m_weaponSkill->text();
    for (const auto &[pair, join] : m_twins.asKeyValueRange()) {
        if (join->isChecked())
            options.joins[nameKey(pair.first)] = pair.second;
    }
}

} // namespace skillwright
