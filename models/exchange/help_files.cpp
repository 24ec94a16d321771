#include "models/exchange/help_files.h"

#include "engine/checks/checks.h"
#include "engine/skills/branching.h"
#include "engine/skills/ladders.h"
#include "models/names.h"
#include "models/storage/output.h"
#include "models/system_models.h"

#include <QDir>
#include <QRegularExpression>

#include "engine/skills/bases.h"
#include "engine/skills/merge_rules.h"
#include "engine/skills/player_sheet.h"
#include <map>

namespace skillwright {
namespace {

/// One file, in either format. All text that goes in stays text.
class Document
{
public:
    explicit Document(HelpFiles::Format format)
        : m_isMarkdown(format == HelpFiles::Format::Markdown)
    {}

    void heading(const QString &words, int level)
    {
        const QString line = plain(words);
        startBlock();
        m_text += m_isMarkdown ? QString(level, '#') + ' ' + line + '\n'
                               : line + '\n'
                                     + QString(line.size(), level == 1   ? '='
                                                            : level == 2 ? '-'
                                                                         : '.')
                                     + '\n';
    }

    void paragraphs(const QString &words)
    {
        for (const QString &line : words.split('\n')) {
            if (!line.trimmed().isEmpty()) {
                startBlock();
                m_text += plain(line) + '\n';
            }
        }
    }

    void item(const QString &words, int depth = 0, const QString &link = {})
    {
        if (!m_isInList)
            startBlock();
        m_isInList = true;
        const bool links = m_isMarkdown && !link.isEmpty();
        m_text += QString(qsizetype{2} * depth, ' ') + "- "
                  + (links ? '[' + plain(words) + "](" + link + ')' : plain(words)) + '\n';
    }

    std::string text() const { return m_text.toStdString(); }

private:
    void startBlock()
    {
        m_text += m_text.isEmpty() ? "" : "\n";
        m_isInList = false;
    }

    QString plain(const QString &words) const
    {
        static const QRegularExpression markup(R"(([\\`*_\[\]<>&#|~]|^[-+=]))");
        static const QRegularExpression listNumber(R"(^(\d+)([.)]))");
        QString line = words.simplified();
        return m_isMarkdown ? line.replace(markup, R"(\\1)").replace(listNumber, R"(\1\\2)") : line;
    }

    bool m_isMarkdown;
    bool m_isInList = false;
    QString m_text;
};

class Writer
{
    Q_DECLARE_TR_FUNCTIONS(HelpFiles)

public:
    Writer(const Content &content, HelpFiles::Options options)
        : m_content(withWholeTemplates(content))
        , m_options(options)
        , m_ladders(content)
    {}

    QString fileOf(const RecordKey &key) const
    {
        return withSuffix(qs(skillwright::fileOf(key)).chopped(5));
    }
    QString withSuffix(const QString &name) const
    {
        return name + (m_options.format == HelpFiles::Format::Text ? ".txt" : ".md");
    }

    Document index() const
    {
        Document page(m_options.format);
        page.heading(qs(m_content.project.name), 1);
        QStringList ranks;
        for (const Rank &rank : m_ladders.ranks())
            ranks << qs(rank.name);
        page.paragraphs(
            tr("A skill grows by being used. Its ranks are: %1.").arg(ranks.join(", ")));
        page.item(tr("All skills"), 0, withSuffix("skills"));
        for (const RecordKind kind : templateKinds) {
            if (!m_content.templates(kind).empty())
                page.heading(Names::pluralTitle(kind), 2);
            for (const Template &source : m_content.templates(kind))
                page.item(qs(source.name), 0, fileOf({kind, source.id}));
        }
        return page;
    }

    Document skills() const
    {
        // Players are told only of what some template gives them.
        std::map<std::string, QStringList> offers;
        for (const RecordKind kind : templateKinds) {
            for (const Template &source : m_content.templates(kind)) {
                for (const SkillsOffered offered : systemModels().all<SkillsOffered>()) {
                    for (const std::string &skill : offered(source, m_content.rules()))
                        offers[skill]
                            << tr("%1 (%2)").arg(qs(source.name), qs(translatedNoun(kind)));
                }
                const SkillTree tree = cappedTree(source);
                for (const auto &[position, depth] : openRows(tree)) {
                    const SkillRow &row = tree[position];
                    const QString giver =
                        tr("%1 (%2)").arg(qs(source.name), qs(translatedNoun(kind)));
                    offers[row.skill]
                        << (m_ladders.of(row.skill).isPerk
                                ? giver
                                : tr("%1: up to %2").arg(giver, level(row.skill, row.values.max)));
                }
            }
        }
        Document page(m_options.format);
        page.heading(tr("Skills"), 1);
        std::vector<SkillDefinition> listed;
        for (const SkillDefinition &skill : m_content.skills) {
            if (offers.contains(skill.id))
                listed.push_back(skill);
        }
        sortByGroup(listed, m_content.rules());
        const bool hasGroups = !listed.empty() && !listed.front().group.empty();
        std::optional<std::string> group;
        for (const SkillDefinition &skill : listed) {
            if (hasGroups && std::exchange(group, skill.group) != skill.group)
                page.heading(skill.group.empty() ? tr("Other skills") : qs(skill.group), 2);
            page.heading(qs(skill.name), hasGroups ? 3 : 2);
            page.paragraphs(qs(skill.description));
            for (const QString &offer : std::as_const(offers[skill.id]))
                page.item(offer);
        }
        return page;
    }

    Document of(const RecordKey &key) const
    {
        const Template &source = *m_content.templates(key.kind).find(key.id);
        Document page(m_options.format);
        page.heading(qs(source.name), 1);
        page.paragraphs(qs(source.description));
        QStringList traits;
        for (const auto &[stat, modifier] : source.stats) {
            if (modifier != 0)
                traits << (m_options.showsNumbers
                               ? qs(stat + ' ' + withSign(modifier))
                               : (modifier > 0 ? tr("more %1") : tr("less %1")).arg(qs(stat)));
        }
        for (const std::string &flag : source.flags)
            traits << qs(flag).replace('_', ' ');
        if (!traits.isEmpty())
            page.paragraphs(tr("Traits: %1.").arg(traits.join(", ")));
        if (const QStringList barred = barredFor(key.kind, source); !barred.isEmpty())
            page.paragraphs(tr("It cannot be taken with: %1.").arg(barred.join(", ")));
        for (const auto &[skill, cap] : source.caps) {
            if (!source.skills.find(skill))
                page.paragraphs(tr("%1 never rises above %2.")
                                    .arg(qs(m_content.skills.nameOf(skill)), level(skill, cap)));
        }
        const SkillTree tree = cappedTree(source);
        if (!tree.empty())
            page.heading(tr("Skills"), 2);
        for (const auto &[position, depth] : openRows(tree))
            page.item(describe(tree, position), depth);
        return page;
    }

private:
    static SkillTree cappedTree(const Template &source)
    {
        SkillTree tree = source.skills;
        for (const auto &[skill, cap] : source.caps) {
            if (tree.find(skill))
                applyCap(tree[tree.positionOf(skill)].values, cap);
        }
        return tree;
    }

    /// Whichever of the two does the barring.
    QStringList barredFor(RecordKind kind, const Template &source) const
    {
        QStringList names;
        for (const RecordKind otherKind : templateKinds) {
            for (const Template &other : m_content.templates(otherKind)) {
                if (otherKind != kind
                    && (contains(source.notWith[otherKind], other.id)
                        || contains(other.notWith[kind], source.id)))
                    names << qs(other.name);
            }
        }
        return names;
    }
    /// Each row's position and depth. A branch that is held, or can never open, is not promised.
    static std::vector<std::pair<int, int>> openRows(const SkillTree &tree)
    {
        std::vector<std::pair<int, int>> rows;
        for (int position = 0; position < tree.size();) {
            const SkillRow &row = tree[position];
            const bool opens =
                row.depth == 0
                || (!row.held && opensByGrowth(row.values, tree[tree.parentOf(position)].values));
            if (opens)
                rows.emplace_back(position, row.depth);
            position = opens ? position + 1 : tree.endOfBranch(position);
        }
        return rows;
    }

    QString level(const std::string &skill, Hundredths value) const
    {
        const QString rank =
            qs(m_ladders.rankNameOf(skill, std::max(value, Hundredths::fromRaw(1))));
        return m_options.showsNumbers ? tr("%1 (%2)").arg(rank, qs(value.toString())) : rank;
    }

    QString describe(const SkillTree &tree, int position) const
    {
        const SkillRow &row = tree[position];
        const QString name = qs(m_content.skills.nameOf(row.skill));
        const QString first = level(row.skill, row.values.st);
        const QString last = level(row.skill, row.values.max);
        QString line = m_ladders.of(row.skill).isPerk ? name
                       : first == last                ? tr("%1: %2").arg(name, first)
                                       : tr("%1: from %2 up to %3").arg(name, first, last);
        if (row.hasPowerLevels() && m_options.showsNumbers)
            line = tr("%1, at power %2 to %3")
                       .arg(line, QString::number(row.lowestPower()),
                            QString::number(row.highestPower()));
        if (row.depth == 0)
            return line;
        const std::string parent = tree.parentSkillOf(position);
        if (m_ladders.of(parent).isPerk)
            return tr("%1. Comes with %2").arg(line, qs(m_content.skills.nameOf(parent)));
        // Without its number, a rank is only the stretch in which the branch opens.
        return (m_options.showsNumbers ? tr("%1. Branches from %2 at %3")
                                       : tr("%1. Branches from %2 during %3"))
            .arg(line, qs(m_content.skills.nameOf(parent)),
                 level(parent, openingPoint(tree, position).value()));
    }

    Content m_content;
    HelpFiles::Options m_options;
    Ladders m_ladders;
};

/// Whether the text has that sentence of ours, in English or in the user's language.
bool hasSentence(const QString &text, const char *message)
{
    static const QRegularExpression place(R"(\\%\d)");
    return std::ranges::any_of(QStringList{message, Writer::tr(message)}, [&](const QString &each) {
        return text.contains(
            QRegularExpression(QRegularExpression::escape(each).replace(place, ".*")));
    });
}

/// The folder may hold staff's own pages too. One of ours is in the index that we wrote beside it,
/// or lists skills as ours do.
bool wasPublished(const QFileInfo &file, bool isTemplatePage = true)
{
    static const QRegularExpression title(R"(\A(?|# (.+)\n|(.+)\n=+\n))");
    static const QRegularExpression skillLine(
        R"(\n(## Skills|Skills\n-+)\n\n(?s:.*?)- .+: from .+ up to )");
    const QString text = qs(Files::read(file.filePath()));
    const QString name = title.match(text).captured(1);
    if (!isTemplatePage)
        return hasSentence(text, "A skill grows by being used. Its ranks are: %1.")
               || ((name == "Skills" || name == Writer::tr("Skills"))
                   && (hasSentence(text, "%1: up to %2") || text.count('\n') < 4));
    const QString indexFile = file.absolutePath().section('/', 0, -2) + "/index." + file.suffix();
    const QString index = QFile::exists(indexFile) ? qs(Files::read(indexFile)) : QString();
    const bool isListed =
        index.contains("\n- " + name + '\n') || index.contains("\n- [" + name + "](");
    return !name.isEmpty() && (isListed || text.contains(skillLine));
}

} // namespace

HelpFiles::Published HelpFiles::publish(const Content &content, const QString &folder,
                                        Options options)
{
    std::vector<FileChange> changes = of(content, folder, options);
    Published published;
    for (const FileChange &change : changes) {
        Output::requireAllowed(change.path);
        const bool isTemplatePage = QFileInfo(change.path).dir() != QDir(folder);
        if (QFile::exists(change.path) && Files::read(change.path) != change.text
            && !wasPublished(QFileInfo(change.path), isTemplatePage))
            fail(tr("%1 seems to be a page of your own, so nothing is published. Move it, or "
                    "choose another folder")
                     .arg(change.path));
        published.written << change.path;
    }
    for (const RecordKind kind : templateKinds) {
        const QDir pages(QDir(folder).filePath(qs(fileOf({kind, {}})).section('/', 0, 0)));
        for (const QFileInfo &file : pages.entryInfoList({"*.txt", "*.md"}, QDir::Files)) {
            const std::string id = file.completeBaseName().toStdString();
            if (isValidId(id) && !content.contains({kind, id}) && wasPublished(file)) {
                changes.push_back({file.filePath(), std::nullopt});
                published.removed << file.filePath();
            }
        }
    }
    Files::apply(changes);
    return published;
}

std::vector<FileChange> HelpFiles::of(const Content &content, const QString &folder,
                                      Options options)
{
    requireSoundTemplates(content);
    const Writer writer(content, options);
    const QDir root(folder);
    std::vector<FileChange> files{
        {root.filePath(writer.withSuffix("index")), writer.index().text()},
        {root.filePath(writer.withSuffix("skills")), writer.skills().text()}};
    for (const RecordKind kind : templateKinds) {
        for (const std::string &id : content.idsOf(kind))
            files.push_back(
                {root.filePath(writer.fileOf({kind, id})), writer.of({kind, id}).text()});
    }
    return files;
}

} // namespace skillwright
