#include "widgets/common/theme.h"

#include "widgets/common/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace skillwright::theme {
namespace {

bool isDark(const QPalette &palette = QApplication::palette())
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor either(QRgb light, QRgb dark)
{
    return {isDark() ? dark : light};
}

QPalette paletteFor(bool dark)
{
    const auto pick = [dark](QRgb light, QRgb night) { return QColor(dark ? night : light); };
    const QColor window = pick(0xf3f2ef, 0x26282c);
    const QColor base = pick(0xffffff, 0x1c1e21);
    const QColor text = pick(0x22252a, 0xe3e4e6);
    QPalette palette(pick(0xfafaf8, 0x34373c), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mix(window, text, 0.4F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, mix(base, text, 0.03F));
    palette.setColor(QPalette::PlaceholderText, mix(base, text, 0.62F));
    palette.setColor(QPalette::Mid, mix(window, text, 0.16F));
    palette.setColor(QPalette::Link, pick(0x1f66b3, 0x6cb0f5));
    // A pale selection keeps the colours in a selected row readable.
    palette.setColor(QPalette::Highlight, pick(0xc5dcf5, 0x2b4a6e));
    palette.setColor(QPalette::HighlightedText, text);
    return palette;
}

const QStyleOptionToolButton *toolButtonWithWords(const QStyleOption *option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    return button && button->toolButtonStyle != Qt::ToolButtonIconOnly && !button->text.isEmpty()
               ? button
               : nullptr;
}

/// Fusion outlines a check box or a field in a shade of the window, which vanishes on a dark one.
class Style : public QProxyStyle
{
public:
    Style()
        : QProxyStyle("Fusion")
    {}

    /// A list that drops down, and not one that covers the screen from top to bottom.
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override
    {
        return QProxyStyle::sizeFromContents(type, option, contents, widget)
               + QSize(toolButtonWithWords(option) ? 6 : 0, 0);
    }

    /// Words alone do not look as if they can be pressed, so only a bare icon that is not switched
    /// on lies flat.
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override
    {
        const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
        if (!button || (!toolButtonWithWords(option) && !button->state.testFlag(State_On))) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        QStyleOptionToolButton raised = *button;
        raised.state = (raised.state & ~State_AutoRaise) | State_Raised;
        if (raised.state.testFlag(State_On))
            raised.palette.setColor(QPalette::Button, raised.palette.color(QPalette::Highlight));
        QProxyStyle::drawComplexControl(control, &raised, painter, widget);
    }

    /// Fusion's own arrows are black.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option,
                       const QWidget *widget) const override
    {
        return icon == SP_ToolBarHorizontalExtensionButton
                   ? iconFor(Glyph::Right)
                   : QProxyStyle::standardIcon(icon, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isRestingField =
            element == PE_FrameLineEdit && !option->state.testFlag(State_HasFocus);
        if ((element == PE_IndicatorCheckBox || isRestingField) && isDark()) {
            painter->save();
            painter->setPen(isRestingField ? option->palette.color(QPalette::Mid) : muted());
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

constexpr auto styleSheet = R"(
QHeaderView { background: palette(base); }
QHeaderView::section { background: palette(base); color: %1; border: 0; padding: 4px 6px;
                       border-bottom: 1px solid palette(mid); }
QWidget#card { background: palette(base); border: 1px solid palette(mid); border-radius: 4px; }
QFrame#palette { background: palette(window); border: 1px solid palette(link); border-top: 0; }
QTreeView, QListWidget, QPlainTextEdit { border: 1px solid palette(mid); }
QTabBar::tab { background: transparent; color: %1; padding: 6px 10px; border: 0;
               border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: palette(text); border-bottom-color: palette(link); }
QTabBar::tab:hover, QTabBar::tab:focus { background: palette(mid); }
QTabWidget::pane { border: 0; border-top: 1px solid palette(mid); }
QTableCornerButton::section { background: palette(base); border: 0; }
QComboBox QAbstractItemView { border: 1px solid %1; }
QToolBar { border: 0; spacing: 2px; }
QProgressBar::chunk { background: palette(link); }
QLabel[tone="muted"] { color: %1; }
QLabel[tone="error"] { color: %2; }
QLabel[tone="warning"] { color: %3; }
QLabel[tone="notice"] { color: palette(link); }
)";

} // namespace

void apply(Choice choice)
{
    static const bool systemIsDark = isDark();
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new Style);
    const QPalette palette =
        paletteFor(choice == Choice::System ? systemIsDark : choice == Choice::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    qApp->setStyleSheet(
        QString(styleSheet)
            .arg(muted().name(), of(Severity::Error).name(), of(Severity::Warning).name()));
}

QColor accent()
{
    return QApplication::palette().color(QPalette::Link);
}

QColor muted()
{
    return QApplication::palette().color(QPalette::PlaceholderText);
}

QColor of(Severity severity)
{
    return severity == Severity::Error ? either(0xc22f2f, 0xff8078) : either(0x9a6200, 0xe9b44c);
}

QColor of(RecordKind templateKind)
{
    if (templateKind == RecordKind::Class)
        return accent();
    return templateKind == RecordKind::Subclass ? either(0x8a45b5, 0xcb9bf0)
                                                : either(0x157a5b, 0x5fcfa5);
}

QColor series(int index)
{
    constexpr std::array<QRgb, 6> light{0xd1495b, 0x1f77c4, 0x16876b, 0xc98500, 0x8a45b5, 0x5b6770};
    constexpr std::array<QRgb, 6> dark{0xf2808f, 0x6cb0f5, 0x5fcfa5, 0xe9b44c, 0xcb9bf0, 0xaab4bc};
    return either(light.at(index % light.size()), dark.at(index % dark.size()));
}

QColor mix(const QColor &under, const QColor &over, float share)
{
    return QColor::fromRgbF(std::lerp(under.redF(), over.redF(), share),
                            std::lerp(under.greenF(), over.greenF(), share),
                            std::lerp(under.blueF(), over.blueF(), share));
}

} // namespace skillwright::theme
