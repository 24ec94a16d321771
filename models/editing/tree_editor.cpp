#include "models/editing/tree_editor.h"

#include "engine/skills/player_sheet.h"
#include "engine/skills/tree_edits.h"
#include "models/editing/tree_paste.h"
#include "models/names.h"
#include "models/tables/table.h"

namespace skillwright {
namespace {

FieldValue parseField(Field field, const QString &text)
{
    const FieldValue value = text.trimmed().isEmpty() ? FieldValue() : Table::parseNumber(text);
    requireFits(field, value);
    return value;
}

/// A row inside the branch of another goes wherever that one goes.
TreeEditor::Rows outermost(const SkillTree &tree, const TreeEditor::Rows &rows)
{
    TreeEditor::Rows kept;
    for (const int row : rows) {
        if (kept.isEmpty() || row >= tree.endOfBranch(kept.last()))
            kept << row;
    }
    return kept;
}

void requireAbsent(const SkillTree &tree, const std::string &skill, const Content &content)
{
    if (tree.find(skill))
        fail(TreeEditor::tr("%1 is on this tree already").arg(qs(content.skills.nameOf(skill))));
}

} // namespace

TreeEditor::TreeEditor(TreeSource &source, QObject *parent)
    : QObject(parent)
    , m_source(source)
{}

bool TreeEditor::apply(const QString &label, const TreeSource::Edit &change)
{
    return attempt([&] { m_source.edit(label, change); });
}

bool TreeEditor::attempt(const std::function<void()> &act)
{
    m_source.endTrial();
    const SkillTree before = m_source.shown();
    try {
        act();
    } catch (const Error &error) {
        Q_EMIT refused(error.what());
        return false;
    }
    const Branchings branched = branchedBetween(before, m_source.shown());
    Q_EMIT told(branched.empty() ? QString() : tr("Branched: %1").arg(namesOf(branched)));
    return true;
}

QString TreeEditor::describe(const Rows &rows) const
{
    if (rows.size() != 1)
        return tr("%1 Skills").arg(rows.size());
    return qs(m_source.project().content().skills.nameOf(m_source.shown()[rows.first()].skill));
}

QString TreeEditor::namesOf(const Branchings &branched) const
{
    QStringList names;
    for (const Branching &branching : branched)
        names << qs(m_source.project().content().skills.nameOf(branching.skill));
    return names.join(", ");
}

bool TreeEditor::setValue(const Rows &rows, Field field, const QString &text)
{
    return apply(tr("Set %1 of %2").arg(qs(labelFor(field)), describe(rows)),
                 [&](SkillTree &tree, Content &) {
                     for (const int row : rows)
                         setField(tree, row, field, parseField(field, text));
                 });
}

void TreeEditor::tryValue(const Rows &rows, Field field, const QString &text)
{
    Branchings branched;
    try {
        const FieldValue value = parseField(field, text);
        m_source.tryOut([&](SkillTree &tree) {
            SkillTree committed = tree;
            for (const int row : rows)
                setField(committed, row, field, value);
            branched = branchedBetween(tree, committed);
            for (const int row : rows)
                tree[row].set(field, value);
        });
    } catch (const Error &) {
        m_source.endTrial(); // half a number is no mistake yet
    }
    Q_EMIT told(branched.empty() ? QString() : tr("Will branch: %1").arg(namesOf(branched)));
}

bool TreeEditor::rescale(const Rows &rows, const Rescale &rescale)
{
    return apply(tr("Scale and Offset %1").arg(describe(rows)), [&](SkillTree &tree, Content &) {
        // Children first, so that a Curr which a parent's change opens is not scaled as well.
        for (auto row = rows.rbegin(); row != rows.rend(); ++row)
            rescale.apply(tree, *row);
    });
}

bool TreeEditor::reset(const Rows &rows)
{
    return attempt([&] { m_source.reset(tr("Reset %1").arg(describe(rows)), rows); });
}

bool TreeEditor::setHeld(const Rows &rows, bool held)
{
    return apply((held ? tr("Hold %1") : tr("Release %1")).arg(describe(rows)),
                 [&](SkillTree &tree, Content &) {
                     for (const int row : rows)
                         skillwright::setHeld(tree, row, held);
                 });
}

SkillRow TreeEditor::newRow(const std::string &skill, bool topLevel) const
{
    return withValues({.skill = skill, .values = m_source.valuesFor(skill)}, {},
                      topLevel && m_source.kind() == TreeSource::Kind::Character);
}

bool TreeEditor::add(const QString &name, int parent, int before)
{
    std::string skill;
    const bool added =
        apply(tr("Add %1").arg(name.trimmed()), [&](SkillTree &tree, Content &content) {
            skill = Names::findOrAddSkill(content, name);
            requireAbsent(tree, skill, content);
            addSkill(tree, newRow(skill, parent == SkillTree::none), parent, before);
        });
    if (added)
        Q_EMIT placed({qs(skill)});
    return added;
}

bool TreeEditor::replaceSkill(int row, const QString &name)
{
    if (name == describe({row}))
        return true;
    std::string skill;
    const bool replaced = apply(tr("Replace %1 by %2").arg(describe({row}), name.trimmed()),
                                [&](SkillTree &tree, Content &content) {
                                    skill = Names::findOrAddSkill(content, name);
                                    if (skill == tree[row].skill)
                                        return;
                                    requireAbsent(tree, skill, content);
                                    tree[row].skill = skill;
                                    tree[row].baseline.reset();
                                });
    if (replaced)
        Q_EMIT placed({qs(skill)});
    return replaced;
}

bool TreeEditor::remove(const Rows &rows)
{
    return apply(tr("Remove %1").arg(describe(rows)), [&](SkillTree &tree, Content &) {
        removeSkills(tree, {rows.begin(), rows.end()});
    });
}

bool TreeEditor::move(const Rows &rows, int parent, int before)
{
    QStringList skills;
    const bool moved = apply(tr("Move %1").arg(describe(rows)), [&](SkillTree &tree, Content &) {
        const Rows branches = outermost(tree, rows);
        for (const int row : branches)
            skills << qs(tree[row].skill);
        moveSkills(tree, {branches.begin(), branches.end()}, parent, before);
    });
    if (moved)
        Q_EMIT placed(skills);
    return moved;
}

bool TreeEditor::move(const Rows &rows, Direction direction)
{
    if (rows.isEmpty())
        return false;
    constexpr int none = SkillTree::none;
    const SkillTree tree = m_source.shown();
    const auto sibling = [&](int row, int offset) {
        const std::vector<int> siblings = tree.childrenOf(tree.parentOf(row));
        return QList<int>(siblings.begin(), siblings.end())
            .value(std::ranges::find(siblings, row) - siblings.begin() + offset, none);
    };
    const int parent = tree.parentOf(rows.first());
    const int previous = sibling(rows.first(), -1);
    const int last = outermost(tree, rows).last();
    switch (direction) {
    case Direction::Up:
        return previous != none && move(rows, parent, previous);
    case Direction::Down:
        return sibling(last, 1) != none && move(rows, tree.parentOf(last), sibling(last, 2));
    case Direction::In:
        return previous != none && move(rows, previous, none);
    case Direction::Out:
        break;
    }
    return parent != none && move(rows, tree.parentOf(parent), sibling(parent, 1));
}

QString TreeEditor::copy(const Rows &rows, const QList<Field> &fields) const
{
    const SkillTree tree = m_source.shown();
    const InEnglish english; // it is read again when it is pasted
    QString text = "Skill";
    for (const Field field : fields)
        text += '\t' + qs(labelFor(field));
    for (const int position : rows) {
        // Dots count only the ancestors that are copied too.
        SkillRow row = tree[position];
        row.depth = static_cast<int>(std::ranges::count_if(rows, [&](int other) {
            return other < position && position < tree.endOfBranch(other);
        }));
        text += '\n' + Table::textCell(qs(dottedName(row, m_source.project().content().skills)));
        for (const Field field : fields)
            text += '\t' + qs(showValue(field, row.get(field), ""));
    }
    return text + '\n';
}

bool TreeEditor::paste(const QString &text, const Rows &rows, const QList<Field> &fields,
                       std::optional<Field> firstField)
{
    QStringList passedOver;
    QStringList landed;
    const bool isPasted = apply(tr("Paste"), [&](SkillTree &tree, Content &content) {
        const std::vector<Table::Row> pasted = Table::parse(Table::linesOf(text), '\t');
        if (pasted.empty())
            fail(tr("There is nothing to paste"));
        QString first = pasted[0].cells[0];
        bool isNumber = false;
        first.replace(',', '.').toDouble(&isNumber);
        if ((!isNumber && !first.isEmpty()) || TreeTable::hasHeader(text)) {
            TreePaste named(m_source, tree, content);
            passedOver = named.paste(text, fields);
            landed = named.skills();
            return;
        }
        if (rows.isEmpty() || !firstField)
            fail(tr("Choose the cell at which the numbers should start"));
        // Among numbers a blank line is a blank cell, and keeps the rest in their rows.
        QList<QStringList> lines;
        for (const QString &line : QString(text).remove('\r').split('\n'))
            lines << line.split('\t');
        if (text.endsWith('\n'))
            lines.removeLast();
        const bool fillsSelection = lines.size() == 1;
        for (int line = 0; line < (fillsSelection ? rows.size() : lines.size()); ++line) {
            const QStringList &cells = lines[fillsSelection ? 0 : line];
            const int row = fillsSelection ? rows[line] : rows.first() + line;
            const QList<Field> targets = fields.mid(fields.indexOf(*firstField));
            if (row >= tree.size() || cells.size() > targets.size())
                fail(tr("The numbers run past the edge of the tree"));
            std::vector<std::pair<Field, FieldValue>> values;
            values.reserve(cells.size());
            for (int column = 0; column < cells.size(); ++column) {
                Table::refuseGroupingPoint(cells[column]);
                values.emplace_back(targets[column], parseField(targets[column], cells[column]));
            }
            setFields(tree, row, values);
            landed << qs(tree[row].skill);
        }
    });
    if (isPasted)
        Q_EMIT placed(landed);
    if (isPasted && !passedOver.isEmpty())
        Q_EMIT told(passedOver.join(' '));
    return isPasted;
}

} // namespace skillwright
