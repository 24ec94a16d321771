#include "systems/sequences/models/step_model.h"

#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "models/strings.h"

#include <QMimeData>

namespace skillwright::sequences {

namespace {

/// A bar for each value, or for each of so many even stretches.
QList<double> barsOf(const std::map<int, double> &values)
{
    constexpr int mostBars = 20;
    const int least = values.begin()->first;
    const int span = values.rbegin()->first - least + 1;
    const int width = (span + mostBars - 1) / mostBars;
    QList<double> bars((span + width - 1) / width);
    for (const auto &[value, times] : values)
        bars[(value - least) / width] += times;
    const double highest = *std::ranges::max_element(bars);
    for (double &bar : bars)
        bar /= highest;
    return bars;
}

QString listOfShares(const StepFigures &figures)
{
    constexpr size_t mostListed = 30;
    QStringList lines;
    for (const auto &[value, times] : figures.values)
        lines << QString("%1: %2").arg(QString::number(value),
                                       qs(showPercent(figures.shareOf(value))));
    return figures.values.size() > mostListed ? QString() : '\n' + lines.join('\n');
}

} // namespace

StepModel::StepModel(SequenceEditor &editor, QObject *parent)
    : QStandardItemModel(parent)
    , m_editor(editor)
{
    setHorizontalHeaderLabels({tr("Step"), tr("In this fight")});
    connect(&editor.project(), &Project::changed, this,
            when(&ProjectChange::touchesContent, [this] { refresh(); }));
    refresh();
}

void StepModel::refresh()
{
    if (!m_editor.record())
        return;
    const Steps &steps = sequenceIn(*m_editor.record()).steps;
    if (m_shown != steps) {
        Q_EMIT rebuilding();
        const std::string changed = firstChangeIn(steps);
        // The figures go by number, so they are of no use once steps have come or gone.
        if (m_shown && countSteps(*m_shown) != countSteps(steps))
            m_result = {};
        m_shown = steps;
        m_rows.clear();
        setRowCount(0);
        int count = 0;
        addRows(invisibleRootItem(), steps, "/steps", count);
        showFigures(m_result);
        Q_EMIT rebuilt(changed);
    }
    forEachStep(steps, [this](const Step &step, const StepPlace &place) {
        const Sentence sentence = StepSentences::of(step, m_editor.project().content());
        if (QStandardItem *row = m_rows.at(place.pointer);
            row->text() != StepSentences::plain(sentence)) {
            row->setData(QVariant::fromValue(sentence), SentenceRole);
            row->setText(StepSentences::plain(sentence));
        }
    });
    showFaults();
}

std::string StepModel::firstChangeIn(const Steps &steps) const
{
    std::string changed;
    forEachStep(steps, [&](const Step &step, const StepPlace &place) {
        const auto row = m_rows.find(place.pointer);
        if (changed.empty()
            && (row == m_rows.end()
                || row->second->text()
                       != StepSentences::plain(
                           StepSentences::of(step, m_editor.project().content()))))
            changed = place.pointer;
    });
    return changed;
}

QMimeData *StepModel::mimeData(const QModelIndexList &) const
{
    auto *data = new QMimeData;
    data->setData(mimeTypes().constFirst(), {});
    return data;
}

void StepModel::addRows(QStandardItem *parent, const Steps &steps, const std::string &list,
                        int &count)
{
    for (int index = 0; const Step &step : steps) {
        const std::string pointer = Gap{list, index++}.pointer();
        QStandardItem *row = addRow(parent, Row::Step, pointer, ++count,
                                    StepSentences::of(step, m_editor.project().content()));
        row->setData(qs(step.note), NoteRole);
        row->setDropEnabled(step.kind == StepKind::If);
        if (step.kind == StepKind::If)
            addRows(row, step.then, pointer + "/then", count);
        if (step.otherwise)
            addRows(addRow(parent, Row::Otherwise, pointer + "/else", 0, {{tr("Otherwise")}}),
                    *step.otherwise, pointer + "/else", count);
    }
    if (steps.empty() || parent == invisibleRootItem())
        addRow(parent, Row::Invitation, Gap{list, countOf(steps)}.pointer(), 0,
               {{tr("Add a step\u2026")}});
}

QStandardItem *StepModel::addRow(QStandardItem *parent, Row row, const std::string &pointer,
                                 int number, const Sentence &sentence)
{
    auto *words = new QStandardItem(StepSentences::plain(sentence));
    auto *figures = new QStandardItem;
    words->setData(qs(pointer), PointerRole);
    words->setData(QVariant::fromValue(row), RowRole);
    words->setData(number, NumberRole);
    words->setData(QVariant::fromValue(sentence), SentenceRole);
    for (QStandardItem *item : {words, figures}) {
        item->setEditable(false);
        item->setDragEnabled(row == Row::Step);
        item->setDropEnabled(row != Row::Step);
    }
    parent->appendRow({words, figures});
    return m_rows[pointer] = words;
}

void StepModel::showFaults()
{
    Problems problems = checkRecord(m_editor.project().content(), m_editor.key());
    if (m_result.faultyRecord == m_editor.key() && problems.empty())
        problems.push_back({.location = {pointerToStep(*m_shown, m_result.faultyStep)},
                            .message = m_result.failure.section(": ", 1).toStdString()});
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    for (const auto &[pointer, row] : m_rows) {
        const auto found = std::ranges::find(
            problems, pointer, [](const Problem &problem) { return problem.location.pointer; });
        row->setData(found == problems.end() ? QVariant() : QVariant::fromValue(found->severity),
                     SeverityRole);
        row->setData(found == problems.end() ? QString() : qs(found->message), FaultRole);
    }
}

void StepModel::showFigures(const LiveProfile::Result &result)
{
    m_result = result;
    forEachStep(*m_shown, [this](const Step &step, const StepPlace &place) {
        showFiguresOf(m_rows.at(place.pointer), step, place.number, false);
        if (step.otherwise)
            showFiguresOf(m_rows.at(place.pointer + "/else"), step, place.number, true);
    });
    showFaults();
}

void StepModel::showFiguresOf(QStandardItem *words, const Step &step, int number, bool isOtherwise)
{
    const Profile *profile = m_result.measured && !m_result.measured->profile.steps.empty()
                                 ? &m_result.measured->profile
                                 : nullptr;
    const StepFigures *figures =
        profile && profile->steps.contains(number) ? &profile->steps.at(number) : nullptr;
    const bool isExact = profile && m_result.measured->fights == 0;
    QMap<int, QVariant> roles{{Qt::DisplayRole, {}},
                              {Qt::ToolTipRole, {}},
                              {ShareRole, {}},
                              {SpreadRole, {}},
                              {SeverityRole, {}}};
    const auto showShare = [&](int value, const QString &sometimes, const QString &never) {
        // Sums of chances fall short of 1 by a rounding.
        const double share = figures->values.size() == 1
                                 ? static_cast<double>(figures->values.count(value))
                                 : figures->shareOf(value);
        roles[ShareRole] = share;
        roles[Qt::DisplayRole] = share > 0 ? sometimes.arg(qs(showPercent(share))) : never;
        return share;
    };
    if (profile && !figures) {
        roles[Qt::DisplayRole] = isExact ? tr("never reached") : tr("not reached");
    } else if (figures) {
        QString tip = tr("Reached %1 times in a fight, on average.")
                          .arg(QString::number(figures->times, 'g', 3));
        const std::map<int, double> &values = figures->values;
        const bool isYesOrNo = step.kind == StepKind::Let && values.size() == 2
                               && values.contains(0) && values.contains(1);
        if (step.kind == StepKind::If) {
            if (showShare(isOtherwise ? 0 : 1, tr("taken %1"),
                          isExact ? tr("never taken") : tr("not taken"))
                == 0)
                roles[SeverityRole] = QVariant::fromValue(Severity::Warning);
        } else if (step.kind == StepKind::Check || step.kind == StepKind::Exercise) {
            showShare(1, tr("succeeds %1"), tr("always fails"));
        } else if (step.kind == StepKind::Do) {
            showShare(1, tr("done %1"), tr("always passed over"));
        } else if (isYesOrNo) {
            showShare(1, tr("holds %1"), {});
        } else if (!values.empty() && (!formulasOf(step).empty() || step.kind == StepKind::Roll)) {
            double mean = 0;
            for (const auto &[value, times] : values)
                mean += value * figures->shareOf(value);
            roles[Qt::DisplayRole] = values.size() == 1 ? tr("always %1").arg(values.begin()->first)
                                                        : tr("%1 to %2, mean %3")
                                                              .arg(values.begin()->first)
                                                              .arg(values.rbegin()->first)
                                                              .arg(qs(showFixed(mean, 1)));
            if (figures->isOfChange)
                roles[Qt::DisplayRole] =
                    values.size() == 1
                        ? tr("changes by %1").arg(qs(withSign(values.begin()->first)))
                        : tr("changes by %1 to %2")
                              .arg(qs(withSign(values.begin()->first)),
                                   qs(withSign(values.rbegin()->first)));
            if (values.size() > 1) {
                roles[SpreadRole] = QVariant::fromValue(barsOf(values));
                tip += listOfShares(*figures);
            }
        }
        roles[Qt::ToolTipRole] = tip;
    }
    const QModelIndex cell = words->index().siblingAtColumn(Figures);
    for (const auto &[role, value] : roles.asKeyValueRange())
        setData(cell, value, role);
    setData(cell, profile && !figures, FadedRole);
    words->setData(profile && !figures, FadedRole);
}

QModelIndex StepModel::indexAt(std::string pointer) const
{
    for (; !pointer.empty(); pointer.erase(pointer.rfind('/'))) {
        if (const auto found = m_rows.find(pointer); found != m_rows.end())
            return found->second->index();
        // The last of a list has gone, so the one before it is nearest.
        if (pointer.back() >= '0' && pointer.back() <= '9') {
            const Gap gap = Gap::before(pointer);
            if (const auto found = m_rows.find(Gap{gap.list, gap.index - 1}.pointer());
                found != m_rows.end())
                return found->second->index();
        }
    }
    return {};
}

Gap StepModel::gapAt(const QModelIndex &index)
{
    if (!index.isValid())
        return {.index = mostSteps};
    const std::string pointer = pointerOf(index);
    if (rowOf(index) == Row::Otherwise)
        return {pointer, 0};
    return rowOf(index) == Row::Step ? Gap::after(pointer) : Gap::before(pointer);
}

} // namespace skillwright::sequences
