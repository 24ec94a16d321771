#include "widgets/tree/rescale_dialog.h"

#include "models/strings.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace skillwright {

namespace {

QDoubleSpinBox *addNumber(FormDialog &dialog, const QString &label, double least, double value,
                          const QString &suffix = {})
{
    auto *spin = new QDoubleSpinBox;
    spin->setRange(least, 10'000);
    spin->setValue(value);
    spin->setSuffix(suffix);
    dialog.form()->addRow(labelFor(label, spin), box(QBoxLayout::LeftToRight, {spin}));
    return spin;
}

} // namespace

std::optional<Rescale> RescaleDialog::ask(QWidget *parent, const QList<Field> &fields,
                                          std::optional<Field> ticked)
{
    FormDialog dialog(tr("Scale and Offset"), tr("Apply"), parent);
    const QDoubleSpinBox *percent = addNumber(dialog, tr("&Scale to"), 0, 100, "%");
    const QDoubleSpinBox *offset = addNumber(dialog, tr("Then &add"), -10'000, 0);
    const QDoubleSpinBox *step =
        addNumber(dialog, tr("&Round to"), 0.01, ticked && isPowerLevel(*ticked) ? 1 : 0.1);
    QList<QWidget *> ticks;
    for (const Field field : fields) {
        auto *tick = new QCheckBox(qs(labelFor(field)));
        tick->setChecked(ticked && fields.contains(*ticked) ? field == ticked
                                                            : field != Field::Curr);
        ticks << tick;
    }
    dialog.form()->addRow(tr("Values"), box(QBoxLayout::LeftToRight, ticks));
    QLabel *example = plainLabel({}, Tone::Muted);
    dialog.form()->addRow(QString(), example);
    const auto chosen = [&] {
        Rescale rescale{{},
                        Hundredths::fromDouble(percent->value()),
                        Hundredths::fromDouble(offset->value()),
                        Hundredths::fromDouble(step->value())};
        for (int index = 0; index < fields.size(); ++index) {
            if (static_cast<QCheckBox *>(ticks[index])->isChecked())
                rescale.fields.push_back(fields[index]);
        }
        return rescale;
    };
    const auto explain = [&] {
        const Hundredths sample = Hundredths::fromWhole(15);
        example->setText(
            tr("%1 becomes %2.").arg(qs(sample.toString()), qs(chosen().of(sample).toString())));
    };
    for (const QDoubleSpinBox *spin : {percent, offset, step})
        QObject::connect(spin, &QDoubleSpinBox::valueChanged, &dialog, explain);
    explain();
    return dialog.run([] {}) ? std::optional(chosen()) : std::nullopt;
}

} // namespace skillwright
