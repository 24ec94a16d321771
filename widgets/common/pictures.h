#pragma once

#include "models/pictures/picture.h"

class QAction;
class QTableView;
class QWidget;

namespace skillwright {

/// The theme's colours, in the widget's font.
Ink inkOf(const QWidget *widget);

/// Gives a widget the action "Save as Picture", under its accessible name.
QAction *offerPicture(QWidget *widget, std::function<Picture()> picture);
/// Those actions, of every widget in the window that is in view.
QList<QAction *> picturesOnOffer(const QWidget *window);

/// All of a table, however much of it is scrolled out of sight.
Picture pictureOf(const QTableView *table);

} // namespace skillwright
