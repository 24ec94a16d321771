#pragma once

#include <QHeaderView>

namespace skillwright {

/// A header whose sections share the width. No title is clipped: a long one takes a second line,
/// and the view scrolls sooner than have a section narrower than a word.
class WrappingHeader : public QHeaderView
{
    Q_OBJECT

public:
    WrappingHeader();

    /// The room that a cell needs.
    void setLeastDigits(int digits);
    void setModel(QAbstractItemModel *model) override;

protected:
    void initStyleOptionForIndex(QStyleOptionHeader *option, int section) const override;
    QSize sectionSizeFromContents(int section) const override;

private:
    QString titleOf(int section) const;
    QString wrapped(const QString &title, int width) const;
    void fit();

    int m_digits = 10;
};

} // namespace skillwright
