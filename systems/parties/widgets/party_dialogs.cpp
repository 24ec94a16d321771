#include "systems/parties/widgets/party_dialogs.h"

#include "models/editing/roster.h"
#include "models/items/roles.h"
#include "models/strings.h"
#include "systems/parties/models/stored_party.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"
#include "widgets/roster/review_dialogs.h"

#include <QHash>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>

namespace skillwright {

namespace {

/// Adds a list of the characters that are not in the party, to tick. Returns what reads those that
/// are ticked, and throws an Error if none is.
std::function<std::vector<Character>()> addCandidates(FormDialog &dialog, Roster &roster,
                                                      const QString &party)
{
    QHash<QString, QString> parties;
    attempt(dialog.parentWidget(), dialog.windowTitle(), [&] {
        for (const auto &[name, members] : StoredParty::all(roster.store())) {
            for (const std::string &id : members)
                parties[qs(id)] = qs(name);
        }
    });
    auto *list = new QListWidget;
    list->setAccessibleName(PartyDialogs::tr("Characters"));
    list->setUniformItemSizes(true);
    for (const CharacterSummary &each : roster.characters()) {
        const QString own = parties.value(qs(each.id));
        if (each.isDeleted || (!own.isEmpty() && own == party))
            continue;
        auto *item = new QListWidgetItem(
            own.isEmpty() ? qs(each.name)
                          : PartyDialogs::tr("%1, now in %2").arg(qs(each.name), own),
            list);
        item->setData(KeyRole, qs(each.id));
        item->setCheckState(Qt::Unchecked);
    }
    const QString nobody =
        PartyDialogs::tr("There is nobody to choose. Make a character first, with Character > New");
    dialog.addBody(box(
        QBoxLayout::TopToBottom,
        {plainLabel(list->count() > 0 ? PartyDialogs::tr("Tick who joins:") : nobody + '.'), list},
        list));
    return [list, nobody, &roster] {
        std::vector<Character> ticked;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                ticked.push_back(roster.store().load(list->item(row)->data(KeyRole).toString()));
        }
        if (ticked.empty())
            fail(list->count() > 0 ? PartyDialogs::tr("Tick at least one character") : nobody);
        return ticked;
    };
}

bool review(FormDialog &dialog, Project &project, const std::function<QString()> &title,
            const std::function<Revisions()> &revise)
{
    Revisions revisions;
    return dialog.run([&] { revisions = revise(); })
           && ReviewDialogs::store(dialog.parentWidget(), project, title(), revisions, title());
}

} // namespace

QString PartyDialogs::found(QWidget *parent, Project &project)
{
    FormDialog dialog(tr("New Party"), tr("Continue"), parent);
    const QLineEdit *name = dialog.addLine(tr("&Name"));
    const auto ticked = addCandidates(dialog, project.roster(), {});
    const bool isDone = review(
        dialog, project, [&] { return tr("Found %1").arg(name->text().trimmed()); },
        [&] {
            const StoredParty founded(project.roster().store(), name->text());
            founded.requireNew();
            return founded.join(project.roster().store(), ticked());
        });
    return isDone ? name->text().trimmed() : QString();
}

QString PartyDialogs::rename(QWidget *parent, Project &project, const QString &party)
{
    FormDialog dialog(tr("Rename the Party"), tr("Continue"), parent);
    const QLineEdit *name = dialog.addLine(tr("&Name"), party);
    CharacterStore &store = project.roster().store();
    return review(
               dialog, project, [&] { return tr("Rename %1").arg(party); },
               [&] { return StoredParty(store, party).rename(store, name->text()); })
               ? name->text().trimmed()
               : QString();
}

void PartyDialogs::dismiss(QWidget *parent, Project &project, const QString &party,
                           const QString &member)
{
    const QString title = tr("Dismiss %1").arg(member);
    attempt(parent, title, [&] {
        const StoredParty stored(project.roster().store(), party);
        ReviewDialogs::store(parent, project, title, stored.leave({stored.member(member)}), title);
    });
}

void PartyDialogs::addMembers(QWidget *parent, Project &project, const QString &party)
{
    FormDialog dialog(tr("Add Members"), tr("Continue"), parent);
    const auto ticked = addCandidates(dialog, project.roster(), party);
    review(
        dialog, project, [&] { return tr("Join %1").arg(party); },
        [&] {
            return StoredParty(project.roster().store(), party)
                .join(project.roster().store(), ticked());
        });
}

} // namespace skillwright
