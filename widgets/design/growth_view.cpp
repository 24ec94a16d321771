#include "widgets/design/growth_view.h"

#include "models/strings.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"
#include "widgets/common/pictures.h"

#include <QCheckBox>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedWidget>
#include <QToolTip>

namespace skillwright {
namespace {

enum Case { Expected, Best, BestWithTeacher };

} // namespace

class GrowthCanvas : public QWidget
{
public:
    GrowthCanvas()
    {
        setAccessibleName(GrowthView::tr("Time to grow"));
        offerPicture(this,
                     [this] { return m_diagram.picture(std::max(width(), 800), inkOf(this)); });
    }

    void showDiagram(GrowthDiagram diagram, FigureTable table)
    {
        m_diagram = std::move(diagram);
        m_table = std::move(table);
        setMinimumHeight(m_diagram.picture(width(), inkOf(this)).size.height());
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        if (!m_diagram.tree.empty())
            m_diagram.picture(width(), inkOf(this)).paint(painter);
    }

    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::ToolTip)
            return QWidget::event(event);
        const auto *help = static_cast<QHelpEvent *>(event);
        const QStringList cells = m_table.rows.value(m_diagram.rowAt(help->y(), inkOf(this)));
        QStringList lines;
        for (int column = 1; column < cells.size(); ++column)
            lines << GrowthView::tr("%1: %2").arg(m_table.header[column], cells[column]);
        QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
        return true;
    }

private:
    GrowthDiagram m_diagram;
    FigureTable m_table;
};

GrowthView::GrowthView(Project &project, std::function<Character()> subject, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_subject(std::move(subject))
    , m_case(new QComboBox)
    , m_hours(new QDoubleSpinBox)
    , m_modifier(new QSpinBox)
    , m_message(plainLabel())
    , m_canvas(new GrowthCanvas)
    , m_table(new FigureView(tr("Time to grow, in figures")))
    , m_refresh(this, [this] { refresh(); })
{
    m_case->setAccessibleName(tr("Case"));
    m_case->addItems({tr("Expected"), tr("Best case"), tr("Best, taught")});
    m_hours->setAccessibleName(tr("Hours of play a day"));
    m_hours->setRange(0.5, 24);
    m_hours->setDecimals(1);
    m_hours->setValue(24);
    m_hours->setSuffix(tr(" h a day"));
    m_modifier->setRange(-999, 999);
    m_modifier->setToolTip(tr("Added to every check. Harder checks fail more often."));
    auto *asTable = new QCheckBox(tr("Ta&ble"));
    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(m_canvas);
    auto *stack = new QStackedWidget;
    stack->addWidget(scroll);
    stack->addWidget(m_table);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(
        box(QBoxLayout::LeftToRight,
            {m_case, m_hours, labelFor(tr("&Modifier"), m_modifier), m_modifier, asTable}));
    layout->addWidget(stack, 1);
    layout->addWidget(m_message);
    setFocusProxy(m_case);

    connect(asTable, &QCheckBox::toggled, stack, &QStackedWidget::setCurrentIndex);
    connect(m_case, &QComboBox::currentIndexChanged, this, &GrowthView::outdate);
    connect(m_hours, &QDoubleSpinBox::valueChanged, this, &GrowthView::outdate);
    connect(m_modifier, &QSpinBox::valueChanged, this, &GrowthView::outdate);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString &reason) {
        showGrowth({});
        showMessage(m_message, reason, Tone::Error);
    });
}

void GrowthView::refresh()
{
    const GrowthTerms terms{m_hours->value(), m_modifier->value(),
                            m_case->currentIndex() == BestWithTeacher, currentInstant()};
    const GrowthCase which =
        m_case->currentIndex() == Expected ? GrowthCase::Expected : GrowthCase::Best;
    m_job.start(
        [terms, which, content = m_project.shown(),
         character = m_subject()](const Progress &progress) {
            return GrowthDiagram{content, character.skills,
                                 timeToGrow(content, character, terms, progress), terms, which};
        },
        [this](const GrowthDiagram &diagram) { showGrowth(diagram); });
}

void GrowthView::showGrowth(GrowthDiagram diagram)
{
    FigureTable table = DesignTables::growth(diagram.tree, diagram.growth, diagram.content,
                                             diagram.terms, diagram.which);
    showMessage(
        m_message,
        diagram.terms.hoursADay >= 24
            ? tr("Real hours, if each skill is used as soon as it can gain.")
            : tr("Days, if each skill is used as soon as it can gain in one sitting a day."),
        Tone::Muted);
    m_table->fill(table);
    m_canvas->showDiagram(std::move(diagram), std::move(table));
}

} // namespace skillwright
