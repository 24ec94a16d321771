#pragma once

#include "models/editing/tree_source.h"

#include <QLineEdit>

class QStandardItemModel;

namespace skillwright {

/// Completes from the catalogue's skills that are not on the tree, and offers to create a new name.
class SkillNameEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit SkillNameEdit(const TreeSource &source, QWidget *parent = nullptr);

Q_SIGNALS:
    void chosen(const QString &name);
    void abandoned();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void offer();

    const TreeSource &m_source;
    QStandardItemModel *m_offers;
    QCompleter *m_completer;
};

} // namespace skillwright
